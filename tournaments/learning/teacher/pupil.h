/* The engine's network, as parts that pupil.py can train. native.py calls these functions, and
 * mirrors the structure. */
#pragma once

#include "core/base/error.h"

#include <stdint.h>

/* Views of a Model: see training/model.h. */
typedef struct {
    float *parts;
    const int32_t *parts_of, *first_part;
    int32_t *dense_limits; /* in units of 1 / WEIGHT_ONE */
    int32_t *window_rows;  /* by the codes of nine points */
    void *model;
} Pupil;

/* Takes "network" for the shipped one, or the path of a network file. */
bool pupil_open(Pupil *pupil, const char *name, Error *error);

/* Writes the parts as a network file. */
bool pupil_save(Pupil *pupil, const char *path, Error *error);

void pupil_close(Pupil *pupil);
