/* A part of a deadline, for thinking that is made of several searches. */
#pragma once

#include "core/deadline.h"

/* Starts a deadline that allows a percentage of the time and nodes that the whole has left, and at
 * most max_nodes (or UNLIMITED). Stopping the whole stops the slice, but not the other way round.
 */
void slice_start(Deadline *slice, Deadline *whole, int percent, int64_t max_nodes);

/* Charges the slice's nodes to the whole. */
void slice_end(const Deadline *slice, Deadline *whole);

/* Whether the whole has nothing left to give. */
bool slice_none_left(const Deadline *whole);
