import numpy as np
import pytest

from detection.phantom.camera import Camera, Lens
from detection.phantom.paint import SHEET_PX, Paint
from detection.phantom.raster import Body, Light, Raster
from detection.phantom.solids import FAR_M, Capsule, Prism
from detection.phantom.space import UP, X, Z, moved, shift, turn

AHEAD = np.array([[0], [1], [0]], np.float32)
PINHOLE = Camera(Lens(200, 100, view_deg=90, bend=1), np.eye(4))


def ball(centre, radius_m, colour=(200, 200, 200)):
    sheet = np.full((*SHEET_PX, 3), colour, np.uint8)
    return Body([Capsule(np.array(centre), np.array(centre), radius_m, radius_m, np.eye(4))], Paint(sheet, sheet))


def drawn(camera, *bodies):
    raster = Raster(camera, bodies)
    return raster.shade(Light(UP, np.full(3, 0.5), np.full(3, 0.5)), np.zeros((*raster.shape, 4), np.uint8))


def test_a_point_up_and_to_the_right_is_so_in_the_picture():
    assert PINHOLE.project(np.array([0.5, 1, 0.25])) == pytest.approx([150, 25])


@pytest.mark.parametrize("bend", [0.5, 1])
def test_a_point_on_a_pixels_ray_projects_to_that_pixel(bend):
    camera = Camera(Lens(200, 100, 110, bend), shift((1, 2, 3)) @ turn(Z, 20) @ turn(X, -40))
    point = moved(camera.placement, camera.lens.rays[:, 7, 190] * 0.6)
    assert camera.project(point) == pytest.approx([190.5, 7.5], abs=0.01)


@pytest.mark.parametrize(
    ("solid", "depth_m"),
    [
        (Capsule(np.array([-1, 1, 0]), np.array([1, 1, 0]), 0.1, 0.1, np.eye(4)), 0.9),
        (Capsule(np.array([0, 2, 0]), np.array([0, 1, 0]), 0.3, 0.1, np.eye(4)), 0.9),
        (Capsule(np.array([0.2, 1, 0]), np.array([1, 1, 0]), 0.1, 0.1, np.eye(4)), FAR_M),
        (Capsule(np.array([-1, -1, 0]), np.array([1, -1, 0]), 0.1, 0.1, np.eye(4)), FAR_M),
        (Prism(shift((0.06, 1, 0)), np.full(3, 0.1), False, np.eye(4)), 0.9),
        (Prism(shift((0.06, 1, 0)), np.full(3, 0.1), True, np.eye(4)), 0.92),
        (Prism(shift((0, 1, 0.2)), np.full(3, 0.1), True, np.eye(4)), FAR_M),
    ],
)
def test_a_ray_meets_a_solid_where_arithmetic_says(solid, depth_m):
    assert solid.hit(np.zeros(3), AHEAD)[0] == pytest.approx([depth_m], abs=1e-3)


def test_a_ball_at_the_edge_of_a_wide_lens_is_drawn_whole():
    camera, body = Camera(Lens(200, 100, 120, 0.7), np.eye(4)), ball((0.2, 0.2, 0.05), 0.08)
    depth, _ = body.solids[0].hit(camera.position, camera.lens.rays.reshape(3, -1))
    assert np.array_equal(drawn(camera, body)[..., 3].ravel() > 0, depth < FAR_M)


@pytest.mark.parametrize("order", [1, -1])
def test_the_nearer_body_hides_the_farther_in_either_order(order):
    bodies = [ball((0, 1, 0), 0.1, (200, 0, 0)), ball((0, 2, 0), 0.5, (0, 0, 200))]
    picture = drawn(PINHOLE, *bodies[::order])
    assert [picture[50, column, :3].argmax() for column in (100, 118)] == [0, 2]
