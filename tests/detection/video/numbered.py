"""Small videos in which each frame shows its own number, and a red corner shows which way is up."""

from fractions import Fraction

import av
import numpy as np

from detection.video import Piece, Reader

BITS = 8
RED = (200, 40, 40)
OPEN_GOP = {"x264-params": "keyint=15:scenecut=0:open-gop=1:bframes=3:b-adapt=0"}
ENCODERS = {
    "libx264": {"preset": "veryfast", "x264-params": "keyint=15:scenecut=0:bframes=3:b-adapt=0"},
    "libx265": {"preset": "ultrafast", "x265-params": "keyint=15:min-keyint=15:log-level=none"},
    "libvpx-vp9": {"deadline": "realtime", "cpu-used": "8", "g": "15"},
    "mpeg4": {"bf": "2", "g": "15", "qmin": "3", "qmax": "3"},
}


def drawn(number, width=128, height=72):
    rgb = np.full((height, width, 3), 128, np.uint8)
    rgb[: height // 2, : width // 2] = RED
    rgb[height // 2 :] = 255 * (number >> np.arange(width) * BITS // width & 1)[:, None]
    return rgb


def number_in(rgb):
    height, width, _ = rgb.shape
    return sum(int(rgb[height * 3 // 4, (2 * bit + 1) * width // (2 * BITS), 1] > 100) << bit for bit in range(BITS))


def corner_of(rgb):
    return rgb[rgb.shape[0] // 4, rgb.shape[1] // 4].tolist()


def record(
    path,
    *,
    frames=60,
    rate=30,
    stamps=None,
    kind="mp4",
    codec="libx264",
    options=None,
    muxer=None,
    size=(128, 72),
    pix_fmt="yuv420p",
    draw=None,
    rotation=0,
    hflip=False,
    sound_s=0,
    metadata=None,
    **settings,
):
    """`stamps` are in units of 1 / `rate`. `settings` are attributes of the encoder."""
    with av.open(f"file:{path}", "w", format=kind, container_options=muxer) as container:
        container.metadata.update(metadata or {})
        stream = container.add_stream(codec, rate, {**ENCODERS.get(codec, {}), "threads": "1", **(options or {})})
        stream.codec_context.width, stream.codec_context.height, stream.codec_context.pix_fmt = *size, pix_fmt
        for name, value in settings.items():
            setattr(stream.codec_context, name, value)
        if rotation or hflip:
            stream.set_display_rotation(rotation, hflip=hflip)
        if sound_s:
            add_sound(container, sound_s)
        for number, stamp in enumerate(range(frames) if stamps is None else stamps):
            picture = av.VideoFrame.from_ndarray(draw(number) if draw else drawn(number, *size), "rgb24").reformat(
                format=pix_fmt,
                dst_colorspace=settings.get("colorspace", 5),
                dst_color_range=settings.get("color_range", 1),
                threads=1,
            )
            picture.pts, picture.time_base = stamp, 1 / Fraction(rate)
            container.mux(stream.encode(picture))
        container.mux(stream.encode())
    return path


def add_sound(container, length_s):
    stream = container.add_stream("aac", 8000, layout="mono")
    sound = av.AudioFrame.from_ndarray(np.zeros((1, 8000 * length_s), np.float32), "fltp", "mono")
    sound.sample_rate, sound.pts = 8000, 0
    container.mux([*stream.encode(sound), *stream.encode()])


def read(piece):
    """The numbers, times and length of a piece or a whole file."""
    with Reader(piece if isinstance(piece, Piece) else Piece(piece)) as reader:
        seen = [(number_in(frame.rgb()), frame.time_s) for frame in reader]
    return [number for number, _ in seen], [time_s for _, time_s in seen], reader.duration_s


def first_picture(path, **piece):
    with Reader(Piece(path, **piece)) as reader:
        return next(iter(reader)).rgb()


UNEVEN = [number + 20 * (number > 20) + 70 * (number > 58) for number in range(60)]

# Ways to store the same 60 frames at 30 a second.
KINDS = {
    "mp4": {},
    "mov": {"kind": "mov"},
    "mkv": {"kind": "matroska"},
    "webm": {"kind": "webm", "codec": "libvpx-vp9"},
    "no duration": {"kind": "webm", "codec": "libvpx-vp9", "muxer": {"live": "1"}},
    "avi": {"kind": "avi", "codec": "mpeg4"},
    "avi h264": {"kind": "avi"},
    "avi mjpeg": {"kind": "avi", "codec": "mjpeg", "pix_fmt": "yuvj422p", "color_range": 2},
    "mts": {"kind": "mpegts", "muxer": {"mpegts_m2ts_mode": "1"}, "stamps": range(900, 960)},
    "mts open gop": {"kind": "mpegts", "options": OPEN_GOP},
    "open gop": {"options": OPEN_GOP},
    "hevc": {"codec": "libx265"},
    "hevc closed gop": {"codec": "libx265", "options": {"x265-params": "keyint=15:open-gop=0:log-level=none"}},
    "10-bit": {"codec": "libx265", "pix_fmt": "yuv420p10le"},
    "full range": {"color_range": 2, "colorspace": 1},
    "rgb": {"kind": "mov", "codec": "png", "pix_fmt": "rgb24"},
    "fragmented": {"muxer": {"movflags": "frag_keyframe+empty_moov"}},
    "late start": {"stamps": range(45, 105)},
    "edit list": {"stamps": range(-7, 60), "draw": lambda number: drawn((number - 7) % 256)},
    "odd size": {"size": (129, 73), "pix_fmt": "yuv444p"},
    "interlaced": {"options": {"flags": "+ildct"}},
    "longer sound": {"sound_s": 5},
    "mkv longer sound": {"kind": "matroska", "sound_s": 5},
}
# Those, and ways that change which frames are kept, or their times.
TIMINGS = {
    **KINDS,
    "variable rate": {"stamps": UNEVEN},
    "mkv variable rate": {"kind": "matroska", "stamps": UNEVEN},
    "59.94": {"rate": Fraction(60000, 1001), "frames": 120},
    "mkv 60": {"kind": "matroska", "rate": 60, "frames": 120},
    "mts 50 open gop": {"kind": "mpegts", "rate": 50, "frames": 100, "options": OPEN_GOP},
    "120": {"rate": 120, "frames": 240},
}
