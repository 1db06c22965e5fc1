"""Trains a large network by self-play, and the engine's network on its judgements.

docs/teacher.md explains the three phases.
"""

import argparse
import os
import random
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import torch
from torch import Tensor

import native
import pupil
import teacher
from native import Course, Lessons

# Each course's board, and its games as a share of --batch. While the device judges one course's
# leaves, the processor finds those of the next.
COURSES = ((15, 1.5), (15, 1.5), (20, 0.625))
BATCH_SHARES = {15: 1.0, 20: 0.5}
REPORT_SECONDS = 20
TOY_BATCH = 64
LESSON_BATCHES, JUDGEMENT_BATCHES = 2200, 3000  # kept in memory
WINDOW_BATCHES = {15: 800, 20: 400}  # the latest lessons, from which the teacher learns in play
TEACHER_REUSE = 4  # samples for each lesson
TEACHER_PACE = 0.6
PUPIL_REUSE_EARLY, PUPIL_REUSE_LATE = 0.5, 1.8  # samples for each judgement, by phase
QUESTIONS_LATE = 8  # fewer for each move, so that the pupil sees more games
PUPIL_BATCHES = 4  # of the teacher's, in one of its own
POLICY_TEMPERATURE = 1.2  # alpha-beta needs the order of the poor moves too


class Memory:
    """The latest lessons on one size of board, and how many samples of them are owed."""

    def __init__(self, capacity: int, size: int, device: torch.device) -> None:
        self.lessons = Lessons.room(capacity, size, device, torch.float16)
        self.device, self.added, self.owed = device, 0, 0.0

    def add(self, lessons: Lessons) -> None:
        end = self.added + len(lessons)
        rows = torch.arange(self.added, end, device=self.device) % len(self.lessons)
        for kept, new in zip(self.lessons.tensors(), lessons.tensors(), strict=True):
            kept[rows] = new.to(self.device, non_blocking=True).to(kept.dtype)
        self.added = end

    def draw(self, count: int, window: int) -> Lessons:
        oldest = max(self.added - min(window, len(self.lessons)), 0)
        rows = torch.randint(oldest, self.added, [count], device=self.device)
        return self.lessons[rows % len(self.lessons)]

    def batches(self, samples: float, batch: int, window: int) -> Iterator[Lessons]:
        """The batches that are due once that many more samples are owed."""
        self.owed += samples if self.added > window // 8 else 0
        while self.owed >= batch:
            self.owed -= batch
            yield self.draw(batch, window)


class School:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        gpu = self.device.type == "cuda"
        if not gpu and options.batch > TOY_BATCH:
            raise native.InputError(f"PyTorch finds no GPU, so --batch may be {TOY_BATCH} at most")
        library = native.load(options.library)
        network = teacher.Network(options.blocks, options.width)
        if options.teacher:
            network.load(options.teacher)
        self.teacher = teacher.Teacher(network.to(self.device), gpu)
        self.pupil = pupil.Pupil(pupil.Network(library, options.start).to(self.device), gpu)
        self.courses = []
        for size, share in COURSES:
            games, seed = int(share * options.batch), random.getrandbits(64)
            settings = os.fsencode(options.games), size, games, options.threads
            self.courses.append(Course(library, native.CourseSettings(*settings, seed), gpu))
        self.lessons, self.judgements = (
            {size: Memory(self.scaled(size, batches), size, self.device) for size in BATCH_SHARES}
            for batches in (LESSON_BATCHES, JUDGEMENT_BATCHES)
        )
        self.losses: defaultdict[str, list[Tensor]] = defaultdict(list)

    def scaled(self, size: int, batches: float) -> int:
        return int(batches * BATCH_SHARES[size] * self.options.batch)

    def clock(self, phase: str, seconds: float) -> Iterator[float]:
        """The share of a phase that is left, until it is over. Reports and saves on the way."""
        reported = time.monotonic()
        end = reported + seconds
        while (now := time.monotonic()) < end:
            yield (end - now) / seconds
            if now > reported + REPORT_SECONDS:
                reported = now
                self.report(f"{phase}, {end - now:.0f} s left")
        if seconds > 0:
            self.report(f"{phase} done")

    def report(self, title: str) -> None:
        lessons, judgements = (
            sum(memory.added for memory in memories.values())
            for memories in (self.lessons, self.judgements)
        )
        print(f"{title}: {lessons} lessons, {judgements} judgements")
        for name, losses in sorted(self.losses.items()):
            means = " ".join(f"{mean:.4f}" for mean in torch.stack(losses).mean(0).tolist())
            print(f"  {name}: {len(losses)} steps, losses {means}")
        sys.stdout.flush()
        self.losses.clear()
        weights = self.pupil.average, *self.teacher.average.parameters()
        if not all(part.isfinite().all() for part in weights):
            raise native.InputError("the training diverged; the last report's networks are kept")
        self.pupil.network.save(self.pupil.average, self.options.out / "pupil.net")
        self.teacher.average.save(self.options.out / "teacher.pt")

    def study(self, seconds: float) -> None:
        """The teacher learns from the file's games."""
        for course in self.courses[1:] if seconds > 0 else []:
            memory = self.lessons[course.size]
            while lessons := course.read(memory.added):
                memory.add(lessons)
                torch.get_device_module(self.device).synchronize()
        for left in self.clock("study", seconds):
            size = 20 if random.random() < 0.25 else 15
            lessons = self.lessons[size].draw(self.scaled(size, 1), sys.maxsize)
            self.losses[f"teacher {size}"].append(self.teacher.learn(lessons, 0.6 + 0.4 * left))

    def judge(self, course: Course) -> None:
        """Answers a round. The pupil is told the same, except where tactics know better."""
        codes, known, wins = (
            part.to(self.device, non_blocking=True)
            for part in (course.codes, course.known, course.winning_places)
        )
        with torch.no_grad():
            logits, value = self.teacher.judge(codes)
        course.logits.copy_(logits, non_blocking=True)
        course.values.copy_(value.sigmoid(), non_blocking=True)
        policies = (logits.flatten(1) / POLICY_TEMPERATURE).softmax(1)
        winning = wins[:, None] == torch.arange(course.size**2, device=self.device)
        policies = torch.where(known[:, None] < 0, policies, winning).view_as(codes)
        policies *= codes >> native.AT_CHOICE & 1
        values = torch.where(known < 0, value.sigmoid().clamp(max=0.9999), known)
        self.judgements[course.size].add(Lessons(codes, policies, values))

    def train_teacher(self, size: int, samples: float, pace: float) -> None:
        window = self.scaled(size, WINDOW_BATCHES[size])
        for batch in self.lessons[size].batches(samples, self.scaled(size, 1), window):
            self.losses[f"teacher {size}"].append(self.teacher.learn(batch, pace))

    def train_pupil(self, size: int, samples: float, pace: float) -> None:
        sizes = self.scaled(size, PUPIL_BATCHES), self.scaled(size, JUDGEMENT_BATCHES)
        for batch in self.judgements[size].batches(samples, *sizes):
            self.losses[f"pupil {size}"].append(self.pupil.learn(batch, pace))

    def play(self, seconds: float, teaching: float) -> None:
        """The teacher plays itself. It learns at first, and the pupil throughout."""
        total = seconds + teaching
        module = torch.get_device_module(self.device)
        answered = [module.Event() for _ in self.courses]
        for left in self.clock("play", total):
            playing = (left * total - teaching) / max(seconds, 1)
            for course, event in zip(self.courses, answered, strict=True):
                event.synchronize()
                lessons = course.step(self.options.questions if playing > 0 else QUESTIONS_LATE)
                self.lessons[course.size].add(lessons)
                self.judge(course)
                event.record()
                if playing > 0:
                    pace = TEACHER_PACE * min(0.1 + 1.5 * playing, 1)
                    self.train_teacher(course.size, len(lessons) * TEACHER_REUSE, pace)
                reuse = PUPIL_REUSE_EARLY if playing > 0 else PUPIL_REUSE_LATE
                pace = min(left * total / max(teaching, 1), 1)
                self.train_pupil(course.size, len(course.known) * reuse, pace)


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text} is not from {least} to {most}")
        return int(text)

    return number


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("games", type=Path, help="self-play on 15x15 and 20x20, to study and to start games from")
    add("--out", type=Path, required=True, help="a new folder for teacher.pt and pupil.net")
    add("--library", type=Path, default=Path("build/release/libfivefold_teacher.so"))
    add("--teacher", type=Path, help="a teacher.pt to go on from")
    add("--start", default="network", help="the network that the pupil starts from")
    seconds = whole_number(0, 10**7)
    add("--study", type=seconds, default=140, help="seconds of learning from the games")
    add("--play", type=seconds, default=1300, help="seconds of learning from its own")
    add("--teach", type=seconds, default=270, help="seconds in which only the pupil learns")
    add("--blocks", type=whole_number(3, 40), default=6, help="the teacher's depth")
    add("--width", type=whole_number(8, 512), default=128, help="the teacher's channels")
    add("--batch", type=whole_number(16, 16384), default=2048, help="all other sizes follow it")
    add("--questions", type=whole_number(2, 100), default=20, help="positions judged for a move")
    add("--threads", type=whole_number(1, 64), default=min(os.cpu_count() or 1, 12))
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    torch.backends.cudnn.benchmark = True
    torch.set_float32_matmul_precision("high")
    torch.set_num_threads(1)
    try:
        school = School(options)
        options.out.mkdir(parents=True)
        school.report("start")
        school.study(options.study)
        school.play(options.play, options.teach)
    except FileExistsError as error:
        sys.exit(f"learn.py: {error.filename} exists; give --out a new folder")
    except torch.OutOfMemoryError:
        sys.exit("learn.py: the GPU is out of memory; lower --batch")
    except (native.InputError, OSError) as error:
        sys.exit(f"learn.py: {error}")
    except KeyboardInterrupt:
        sys.exit(f"learn.py: stopped; {options.out} has the networks of the last report")


if __name__ == "__main__":
    main()
