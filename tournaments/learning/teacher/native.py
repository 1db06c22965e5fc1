"""course.h and pupil.h, from the library that CMake's target fivefold_teacher builds."""

import ctypes
from ctypes import c_bool, c_char_p, c_int32, c_int64, c_uint64, c_void_p
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

# codes.h
AT_OWN_THREAT, AT_OTHER_THREAT, AT_VARIANT, AT_CHOICE = 2, 6, 10, 13
AT_OWN_SHAPE, AT_OTHER_SHAPE = 16, 32
ERROR_BYTES = 320


class InputError(Exception):
    """A file that cannot be used, with the reason."""


@dataclass
class Lessons:
    """Positions, as a square of codes each, with their targets."""

    codes: Tensor
    policies: Tensor
    values: Tensor

    @staticmethod
    def room(count: int, size: int, device: torch.device, dtype: torch.dtype) -> "Lessons":
        return Lessons(
            torch.zeros(count, size, size, dtype=torch.int64, device=device),
            torch.zeros(count, size, size, dtype=dtype, device=device),
            torch.zeros(count, device=device),
        )

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, rows: slice | Tensor) -> "Lessons":
        return Lessons(self.codes[rows], self.policies[rows], self.values[rows])

    def tensors(self) -> tuple[Tensor, Tensor, Tensor]:
        return self.codes, self.policies, self.values


class CourseSettings(ctypes.Structure):
    _fields_ = (
        ("path", c_char_p),
        ("size", c_int32),
        ("games", c_int32),
        ("threads", c_int32),
        ("seed", c_uint64),
    )


class Round(ctypes.Structure):
    _fields_ = (("tensors", c_void_p * 5), ("questions", c_int64))


class LessonRoom(ctypes.Structure):
    _fields_ = (("tensors", c_void_p * 3), ("capacity", c_int64))


class PupilViews(ctypes.Structure):
    _fields_ = tuple(
        (name, c_void_p)
        for name in ("parts", "parts_of", "first_part", "dense_limits", "window_rows", "model")
    )


def load(path: Path) -> ctypes.CDLL:
    if not path.exists():
        raise InputError(f"there is no {path}; build the target fivefold_teacher")
    library = ctypes.CDLL(str(path.resolve()))
    library.course_open.restype = c_void_p
    library.course_read.restype = library.course_step.restype = c_int64
    library.pupil_open.restype = library.pupil_save.restype = c_bool
    return library


def call(library: ctypes.CDLL, name: str, *arguments: object) -> int:
    """Calls a function whose last parameter is an Error."""
    error = ctypes.create_string_buffer(ERROR_BYTES)
    result: int = getattr(library, name)(*arguments, error)
    if not result:
        raise InputError(error.value.decode(errors="replace"))
    return result


def view(address: int, dtype: torch.dtype, count: int) -> Tensor:
    memory = (ctypes.c_char * (count * dtype.itemsize)).from_address(address)
    return torch.frombuffer(memory, dtype=dtype)


class Course:
    """Games in step. The tensors are C's side of a round, which a device may copy at any time."""

    def __init__(self, library: ctypes.CDLL, settings: CourseSettings, pinned: bool) -> None:
        def zeros(*shape: int, dtype: torch.dtype = torch.float32) -> Tensor:
            return torch.zeros(shape, dtype=dtype, pin_memory=pinned)

        self.library = library
        self.handle = c_void_p(call(library, "course_open", ctypes.byref(settings)))
        self.size: int = settings.size
        games, square = settings.games, (self.size, self.size)
        self.codes = zeros(games, *square, dtype=torch.int64)
        self.known, self.winning_places = zeros(games), zeros(games, dtype=torch.int32)
        self.logits, self.values = zeros(games, *square), zeros(games)
        parts = self.codes, self.known, self.winning_places, self.logits, self.values
        self.round = (c_void_p * len(parts))(*(part.data_ptr() for part in parts))
        room = 4 * games
        self.lessons = Lessons(
            zeros(room, *square, dtype=torch.int64), zeros(room, *square), zeros(room)
        )
        addresses = (c_void_p * 3)(*(part.data_ptr() for part in self.lessons.tensors()))
        self.room = ctypes.pointer(LessonRoom(addresses, room))

    def read(self, first: int) -> Lessons:
        return self.lessons[: self.library.course_read(self.handle, c_int64(first), self.room)]

    def step(self, questions: int) -> Lessons:
        asked = ctypes.byref(Round(self.round, questions))
        return self.lessons[: self.library.course_step(self.handle, asked, self.room)]
