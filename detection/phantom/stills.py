"""Random arms and objects on a transparent ground, to train the detector with."""

from dataclasses import dataclass

import cv2
import numpy as np

from detection.phantom import skeleton
from detection.phantom.arm import Arm, Posture, elbow_between, handedness, torso
from detection.phantom.camera import Camera, Lens
from detection.phantom.labels import Label, label
from detection.phantom.props import THUMB_UP, Kind, Prop
from detection.phantom.raster import Body, Light, Raster
from detection.phantom.space import UP, X, Y, Z, moved, pointing, shift, turn
from detection.results import Floats, Owner, Pixels

type Range = tuple[float, float] | Floats

POSES = (skeleton.FLAT, skeleton.OPEN, skeleton.RELAXED, skeleton.FIST, skeleton.PINCH, skeleton.POINT)
POSE_CHANCES = (0.13, 0.2, 0.3, 0.14, 0.15, 0.08)
NEAR_MISSES = 0.35  # of the hands shaped for an object: they close on nothing, or have not yet reached it


@dataclass(frozen=True)
class Still:
    rgba: Pixels  # (H, W, 4), not premultiplied
    hands: tuple[Label, ...]  # every hand of which a pixel shows


def render_still(seed: int, size_px: tuple[int, int] = (384, 256)) -> Still:
    """Half are seen from the chest and a quarter from the head; the last quarter, of either, has a second person."""
    rng = np.random.default_rng(seed)
    view = rng.choice(["chest", "head", "visited"], p=[0.5, 0.25, 0.25])
    from_chest = view == "chest" or (view == "visited" and rng.random() < 0.6)
    lens = Lens(*size_px, view_deg=rng.uniform(72, 122), bend=rng.uniform(0.45, 0.8))
    pitch = rng.uniform(-28, 6) if from_chest else rng.uniform(-62, -32)
    camera = Camera(lens, turn(Z, rng.normal(0, 7)) @ turn(X, pitch) @ turn(Y, rng.normal(0, 5)))

    limbs = _wearer(rng, camera, from_chest, rng.choice(3, p=[0.2, 0.4, 0.4] if view == "visited" else [0, 0.4, 0.6]))
    things = []
    if view == "visited":
        visitor, trunk = _visitor(rng, camera)
        limbs += visitor
        things += trunk
    postures = [posture for posture, _ in limbs]
    things += [thing for _, nearby in limbs for thing in nearby]
    things += [
        _loose(rng, _in_view(rng, camera, (0.05, 0.95), (0.4, 0.95), (0.3, 0.7))) for _ in range(rng.integers(3))
    ]

    raster = Raster(camera, [body for posture in postures for body in posture.bodies] + things)
    hands = [label(raster, posture) for posture in postures]
    rgba = raster.shade(Light.random(rng), np.zeros((*raster.shape, 4), np.uint8))
    return Still(_soften(rgba), tuple(hand for hand in hands if hand))


type Limb = tuple[Posture, list[Body]]  # with what it holds or is next to


def _wearer(rng: np.random.Generator, camera: Camera, from_chest: bool, count: int) -> list[Limb]:
    arms = list(Arm.pair(rng, Owner.WEARER).values())
    limbs = []
    for index in rng.permutation(2)[:count]:
        arm, outward = arms[index], 2 * index - 1
        across = 0.5 + outward * np.array([-0.15 if count == 1 else -0.02, 0.44])
        if from_chest:
            palm = _in_view(rng, camera, np.sort(across), (0.12, 0.9), (0.17, 0.44))
            shoulder = rng.normal((outward * 0.19, -0.09, 0.15), (0.015, 0.02, 0.05))
        else:
            palm = _in_view(rng, camera, np.sort(across), (0.25, 0.95), (0.3, 0.62))
            shoulder = rng.normal((outward * 0.19, -0.11, -0.24), 0.02)
        raised = rng.uniform(55, 115) if from_chest and rng.random() < 0.3 else rng.uniform(10, 60)
        elbow_way = moved(turn(Y, -outward * raised), (0, -0.2, -1))
        limbs.append(_limb(rng, arm, shoulder, palm, elbow_way))
    return limbs


def _visitor(rng: np.random.Generator, camera: Camera) -> tuple[list[Limb], list[Body]]:
    """Someone across the table or beside it, who faces the place where their hands are."""
    arms = list(Arm.pair(rng, Owner.OTHER, gloves=0.15).values())
    focus = _in_view(rng, camera, (0.2, 0.8), (0.15, 0.65), (0.36, 0.85))
    chest = (
        shift(focus) @ turn(Z, 180 + rng.uniform(-95, 95)) @ shift((0, -rng.uniform(0.4, 0.55), rng.uniform(0.15, 0.4)))
    )
    limbs = []
    for index in rng.permutation(2)[: rng.integers(1, 3)]:
        outward = 2 * index - 1
        palm = focus + chest[:3, :3] @ rng.normal((outward * 0.11, 0, 0), 0.05)
        elbow_way = chest[:3, :3] @ (outward * rng.uniform(0.2, 1.2), 0, -1)
        limbs.append(_limb(rng, arms[index], moved(chest, (outward * 0.18, 0, 0)), palm, elbow_way))
    return limbs, torso(arms[0], chest, height_m=0.7)


def _limb(rng: np.random.Generator, arm: Arm, shoulder: Floats, palm: Floats, elbow_way: Floats) -> Limb:
    wrist = palm - 0.3 * (palm - elbow_between(shoulder, palm, elbow_way))
    elbow = elbow_between(shoulder, wrist, elbow_way)
    prop = _any_prop(rng) if rng.random() < 0.6 else None
    supination = rng.triangular(-35, 15, 100) if rng.random() < 0.9 else rng.uniform(90, 175)
    if prop and prop.kind == Kind.BOTTLE:
        supination = rng.normal(68, 20)
    bend = turn(Y, supination) @ turn(X, rng.normal(12, 16)) @ turn(Z, rng.normal(-3, 10))
    hand = pointing(wrist, wrist - elbow, UP) @ handedness(arm.side) @ bend
    if prop:
        stance = THUMB_UP if prop.kind == Kind.BOTTLE or rng.random() < 0.6 else turn(X, rng.uniform(0, 50))
        in_hand = shift(prop.seat(arm.skeleton)) @ turn(Z, rng.normal(-8, 8)) @ stance
        pose = prop.grip(rng, arm.skeleton, in_hand)
        if rng.random() > NEAR_MISSES:
            return Posture(arm, shoulder, elbow, hand, pose, holding=True), [prop.body(hand @ in_hand)]
        if rng.random() < 0.5:
            return Posture(arm, shoulder, elbow, hand, pose), []
        opened, short = (
            pose + (skeleton.OPEN - pose) * rng.uniform(0.3, 1),
            rng.uniform((0, 0.01, -0.06), (0, 0.06, -0.02)),
        )
        return Posture(arm, shoulder, elbow, hand, opened), [prop.body(hand @ shift(short) @ in_hand)]
    first, second = rng.choice(POSES, 2, p=POSE_CHANCES)
    pose = first + (second - first) * rng.uniform(0, 0.45) + rng.normal(0, (2.5, 6, 7, 5), (5, 4))
    beside = moved(hand, rng.normal((-0.03, 0.2, -0.11), (0.05, 0.02, 0.02)))
    return Posture(arm, shoulder, elbow, hand, pose), [_loose(rng, beside)] if rng.random() < 0.4 else []


def _in_view(rng: np.random.Generator, camera: Camera, across: Range, down: Range, distance_m: Range) -> Floats:
    """A point within these shares of the picture's width and height."""
    x_px, y_px = rng.uniform(*np.transpose([across, down])) * 2 * camera.lens.centre_px
    return moved(camera.placement, camera.lens.ray(x_px, y_px) * np.exp(rng.uniform(*np.log(distance_m))))


def _loose(rng: np.random.Generator, centre: Floats) -> Body:
    lying = turn(X, 90 * (rng.random() < 0.2))
    return _any_prop(rng).body(shift(centre) @ turn(Z, rng.uniform(0, 360)) @ lying)


def _soften(rgba: Pixels) -> Pixels:
    """Blurs the edges without letting the ground's black into them."""
    return np.asarray(cv2.cvtColor(cv2.GaussianBlur(rgba, (3, 3), 0.6), cv2.COLOR_mRGBA2RGBA), np.uint8)


def _any_prop(rng: np.random.Generator) -> Prop:
    return Prop.random(rng, Kind(str(rng.choice(list(Kind)))))
