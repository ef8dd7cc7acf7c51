"""Synthetic pictures and videos of grasping exercises, with known answers.

The world is in metres: x to the wearer's right, y ahead, z up, and the table top is z = 0.
"""
