/* The heart of the Muon optimiser. */
#pragma once

#include "tournaments/learning/training/rows.h"

/* Brings the singular values of a matrix of at least WIDTH rows near 1, and keeps its singular
 * vectors. Those below about a thousandth of the largest stay small. */
void orthogonalise(Row *rows, int count);
