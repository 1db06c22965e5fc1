/* Victory by continuous fours: the mover makes four after four, each with a forced reply, until one
 * cannot be stopped. Counter-fours and renju fouls are played out. */
#pragma once

#include "core/deadline.h"
#include "engine/gomoku/threats.h"

enum { VCF_MAX_FOURS = 120, VCF_MEMO_SLOTS = 1 << 16 };

/* Positions known to have no win within some number of fours. */
typedef struct {
    bool zeroed;
    uint64_t salt;
    uint64_t slots[VCF_MEMO_SLOTS];
} VcfMemo;

/* The first call readies uninitialised memory; it does not touch the slots. */
void vcf_memo_init(VcfMemo *memo);

/* Forgets everything, in constant time. Needed when the rule or the board changes. */
void vcf_memo_clear(VcfMemo *memo);

/* For quiescence: tries only fours that build something more, each in line with the one before.
 * Returns the plies to the win, or 0. */
int vcf_quick(Board *board, Poller *poller);

/* Tries every order of fours, short wins first. Returns the plies to the win, or 0: there is none,
 * unless the poller has expired. The line ends at the five, or at the four that cannot be stopped.
 */
int vcf_solve(Board *board, VcfMemo *memo, Poller *poller, Line *line);
