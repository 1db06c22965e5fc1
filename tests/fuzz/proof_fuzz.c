/* Proofs: whatever verifies must be a win that the solver does not deny. */
#include "engine/gomoku/solver/proof_sgf.h"
#include "engine/gomoku/solver/solver.h"
#include "engine/gomoku/solver/verify.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const GameSetup setup = {RULE_FREESTYLE, 15, 15};

static bool solver_denies(const Position *position, bool fours_only)
{
    Deadline deadline;
    deadline_start(&deadline, (Clock){0}, BUDGET_UNLIMITED, 2000);
    Poller poller = poller_make(&deadline);
    Solution solution =
        solver_solve(position, (SolveRequest){&poller, SOLVER_LEAST_BYTES, fours_only});
    proof_free(&solution.proof);
    return solution.answer == ANSWER_NONE;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text bytes = {0};
    Proof proof;
    ProofTotals totals;
    Error error;
    text_append(&bytes, data, size);
    if (proof_read_sgf(&bytes, setup, &proof, &error)) {
        if (proof_verify(&proof, &totals, &error) &&
            solver_denies(&proof.start, totals.threats == 0))
            abort();
        proof_free(&proof);
    }
    text_free(&bytes);
    return 0;
}
