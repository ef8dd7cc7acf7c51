"""An arm at the table, and the moves that it can make."""

import numpy as np

from detection.phantom.arm import Arm, Posture, elbow_between, handedness
from detection.phantom.paths import Path, Timing
from detection.phantom.props import Kind, Prop
from detection.phantom.skeleton import OPEN, RELAXED
from detection.phantom.space import UP, X, Y, Z, moved, shift, turn
from detection.results import Floats

# For a right arm, from where its owner sits. A stance is the wrist's x, y and z, then yaw, pitch and supination.
SHOULDER = (0.19, -0.09, 0.3)
USUAL_ELBOW = (0.36, 0.0)
REST = np.array([0.205, 0.185, 0.028, 32, 12, 14])
GRIP_TILTS_DEG = {Kind.BALL: (0, 32), Kind.BOTTLE: (0, 86), Kind.CUBE: (0, 22), Kind.CYLINDER: (-5, 62)}
LIFT = np.array([0, 0, 1.0, 0, 0, 0])


class Actor:
    def __init__(self, rng: np.random.Generator, arm: Arm, prop: Prop, seat: Floats, rest: Floats = REST) -> None:
        self.arm, self._prop = arm, prop
        self._seat = seat @ handedness(arm.side)
        self.rest = rest + rng.normal(0, (0.007, 0.007, 0, 4, 2, 4))
        self.relaxed = RELAXED + rng.normal(0, (1.5, 4, 5, 3), (5, 4))
        self._tilt_deg = GRIP_TILTS_DEG[prop.kind] + rng.normal(0, 3, 2)
        self.stance, self.pose = Path(self.rest), Path(self.relaxed)
        self.holds_s: list[tuple[float, float]] = []
        in_hand = shift(prop.seat(arm.skeleton)) @ np.linalg.inv(_placement(np.array([0, 0, 0, 0, *self._tilt_deg])))
        self.grip = prop.grip(rng, arm.skeleton, in_hand)

    def opened(self, opening: float) -> Floats:
        return self.grip + (OPEN - self.grip) * opening

    def stance_at(self, centre: Floats) -> Floats:
        """The stance in which the hand grips a prop whose centre is at this point of the world."""
        own = moved(np.linalg.inv(self._seat), centre)
        ahead = own[:2] - USUAL_ELBOW
        stance = np.array([0, 0, 0, np.degrees(np.arctan2(-ahead[0], ahead[1])), *self._tilt_deg])
        stance[:3] = own - moved(_placement(stance), self._prop.seat(self.arm.skeleton))
        return stance

    def yaw_at(self, centre: Floats) -> float:
        """The world's yaw of a prop that lies square in that grip."""
        ahead = (self._seat @ turn(Z, self.stance_at(centre)[3]))[:, Y]
        return float(np.degrees(np.arctan2(-ahead[0], ahead[1])))

    def travel(self, timing: Timing, stance: Floats) -> None:
        """To or from an object, curving in from the back of the hand so that the fingers clear it."""
        back = _placement(np.array([0, 0, 0, stance[3], *self._tilt_deg]))[:3, Z]
        self.stance.move(timing, stance, arc=np.append(0.035 * back + 0.012 * UP, np.zeros(3)))

    def posture(self, time_s: float, stance: Floats, pose: Floats) -> Posture:
        elbow = elbow_between(np.array(SHOULDER), stance[:3], np.array([1, -0.2, -0.7]))
        shoulder, elbow = moved(self._seat, np.array([SHOULDER, elbow]))
        holding = any(contact_s <= time_s < release_s for contact_s, release_s in self.holds_s)
        return Posture(self.arm, shoulder, elbow, self._seat @ _placement(stance), pose, holding)

    def in_world(self, offsets: Floats) -> Floats:
        """Turns (..., 3) changes of the wrist's position into the world's axes."""
        return np.asarray(offsets @ self._seat[:3, :3].T)


def _placement(stance: Floats) -> Floats:
    return shift(stance[:3]) @ turn(Z, stance[3]) @ turn(X, stance[4]) @ turn(Y, stance[5])
