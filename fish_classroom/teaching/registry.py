"""The one list of the games' teachers."""

from fish_classroom.teaching.go_fish.teacher import GoFishTeacher
from fish_classroom.teaching.guidance.teacher import Teacher
from fish_classroom.teaching.little_fish.teacher import LittleFishTeacher

_ALL: tuple[Teacher, ...] = (LittleFishTeacher(), GoFishTeacher())
TEACHERS = {teacher.game.name: teacher for teacher in _ALL}
