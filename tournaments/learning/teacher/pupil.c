#include "tournaments/learning/teacher/pupil.h"

#include "engine/gomoku/evaluation/evaluator.h"
#include "tournaments/learning/training/model.h"
#include "tournaments/learning/training/network_file.h"

enum { WINDOWS = 1 << 2 * (2 * WINDOW_REACH + 1) };

bool pupil_open(Pupil *pupil, const char *name, Error *error)
{
    Evaluator evaluator = {0};
    if (!evaluator_open(&evaluator, name, error))
        return false;
    if (!evaluator.weights)
        return FAIL(error, "the hand-made evaluation cannot be trained");
    Model *model = model_new(1);
    model_import(model, evaluator.weights);
    model_wake(model, 1);
    evaluator_free(&evaluator);
    *pupil = (Pupil){.parts = model->parts->at,
                     .parts_of = model->parts_of[0],
                     .first_part = model->first_part,
                     .dense_limits = memory_new(DENSE_ROWS * sizeof(int32_t)),
                     .window_rows = memory_new(WINDOWS * sizeof(int32_t)),
                     .model = model};
    for (int row = 0; row < DENSE_ROWS; row++)
        pupil->dense_limits[row] = dense_row_limit(row);
    for (uint32_t window = 0; window < WINDOWS; window++)
        pupil->window_rows[window] = (int32_t)window_row(window_rows(), window);
    return true;
}

bool pupil_save(Pupil *pupil, const char *path, Error *error)
{
    Weights *weights = memory_reserve(sizeof *weights);
    model_constrain(pupil->model);
    model_merge(pupil->model, true);
    model_export(pupil->model, weights);
    bool ok = network_save(path, weights, error);
    memory_free(weights);
    return ok;
}

void pupil_close(Pupil *pupil)
{
    model_free(pupil->model);
    memory_free(pupil->dense_limits);
    memory_free(pupil->window_rows);
}
