import subprocess
import sys

# A signal comes at every line that Python runs, and so at each line of the first signal's handler.
SIGNALLED_THROUGHOUT = """
import signal, sys, time
from django.conf import settings
from rehab.ops.supervisor import Service, supervise

def signal_again(*_):
    signal.raise_signal(signal.SIGTERM)
    return signal_again

def stop():
    sys.settrace(signal_again)
    signal.raise_signal(signal.SIGTERM)

settings.configure()
supervise([Service("sleeper", lambda: time.sleep(60), after_stop=lambda: print("stopped"))], started=stop)
sys.settrace(None)
"""


def test_it_stops_when_told_to_again_while_it_hears_the_first():
    """`timeout` signals its command, and at once its whole process group."""
    ended = subprocess.run(
        [sys.executable, "-c", SIGNALLED_THROUGHOUT], capture_output=True, text=True, timeout=30, check=True
    )
    assert ended.stdout == "stopped\n"
