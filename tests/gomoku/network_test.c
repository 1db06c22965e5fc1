/* The network's kernels against each other, its symmetries and its file. */
#include "engine/gomoku/evaluation/network/network.h"
#include "tests/gomoku/positions.h"

#include <string.h>

extern const unsigned char shipped_network[];
extern const size_t shipped_network_size;

static Board board;
static Network incremental, rebuilt;
static Weights wild;

typedef struct {
    int value, count;
    int32_t logits[MAX_STONES], refined[MAX_STONES];
} Opinion;

static Opinion opinion_of(Network *network)
{
    uint16_t points[MAX_STONES];
    Opinion opinion = {.count = board_near_points(&board, points)};
    network_policy(network, &board, points, opinion.count, opinion.logits);
    memcpy(opinion.refined, opinion.logits, sizeof opinion.logits);
    network_refine(network, &board, points, opinion.count, opinion.refined);
    opinion.value = network_value(network, &board);
    return opinion;
}

/* Weights as large as the format allows, so that every saturation and clamp is reached. */
static const Weights *wild_weights(Random *random, int dense_limit)
{
    for (size_t i = 0; i < sizeof wild; i++)
        ((uint8_t *)&wild)[i] = (uint8_t)random_next(random);
    memset(wild.lines[0], 0, (size_t)2 * WIDTH);
    memset(wild.lines[1], 0, (size_t)2 * WIDTH);
    memset(wild.shapes[0], 0, (size_t)2 * WIDTH);
    for (Variant variant = 0; variant < VARIANTS; variant++)
        memset(wild.threats[variant], 0, WIDTH);
    for (int i = 0; i < DENSE_ROWS * WIDTH; i++) {
        int row = i / WIDTH;
        int limit = min_int(dense_limit, dense_row_limit(row));
        int weight = random_below(random, 2 * limit + 1) - limit;
        wild.dense[row / 2].weights[i % WIDTH][row % 2] =
            (int16_t)(is_region_bias(row) ? min_int(weight, 0) : weight);
    }
    return &wild;
}

START_TEST(each_lazy_kernel_equals_a_portable_rebuild)
{
    Random random = {600 + (uint64_t)_i};
    const Weights *weights = _i % 3 == 0 ? evaluator_shipped().weights
                                         : wild_weights(&random, _i % 3 == 1 ? WEIGHT_MAX : 100);
    const Kernel *kernels[MAX_KERNELS];
    int kernel_count = kernels_available(kernels);
    for (int game = 0; game < 5; game++) {
        Position start = random_board(&random, all_rules[_i / 3]);
        board_load(&board, &start);
        network_load(&incremental, weights, kernels[(game + 1) % kernel_count], &board);
        for (int turn = 0; turn < 60; turn++) {
            if (board.step_count > 0 && random_below(&random, 3) == 0)
                board_undo(&board);
            else
                board_play(&board, random_below(&random, 20)
                                       ? random_point(&random, &board.position)
                                       : MOVE_NONE);
            if (random_below(&random, 2))
                continue;
            network_load(&rebuilt, weights, &portable_kernel, &board);
            Opinion lazy = opinion_of(&incremental);
            Opinion plain = opinion_of(&rebuilt);
            ck_assert(memcmp(&lazy, &plain, sizeof lazy) == 0);
        }
    }
}
END_TEST

static int value_of(const Position *position)
{
    board_load(&board, position);
    network_load(&rebuilt, evaluator_shipped().weights, kernel_best(), &board);
    return network_value(&rebuilt, &board);
}

START_TEST(mirrors_and_empty_space_change_nothing)
{
    Position position = position_after(all_rules[_i], "f6g7g6h6f8e7g9j10f7");
    Position mirrored = position;
    Position turned = position;
    Position larger;
    ck_assert(position_init(&larger, position.rule, 30, 22, NULL));
    larger.mover = position.mover;
    for (int x = 0; x < 15; x++) {
        for (int y = 0; y < 15; y++) {
            uint8_t stone = position.cells[point_at(x, y)];
            mirrored.cells[point_at(14 - x, y)] = turned.cells[point_at(y, x)] = stone;
            larger.cells[point_at(x, y)] = stone;
        }
    }
    ck_assert_int_eq(value_of(&mirrored), value_of(&position));
    ck_assert_int_eq(value_of(&turned), value_of(&position));
    int on_larger = value_of(&larger);
    for (int y = 0; y < larger.height; y++)
        memset(&larger.cells[point_at(20, y)], WALL, 10);
    larger.width = 20;
    ck_assert_int_eq(value_of(&larger), on_larger);
}
END_TEST

START_TEST(window_rows_are_dense_and_pair_the_colours)
{
    static bool seen[WINDOW_ROWS];
    const WindowRows *table = window_rows();
    for (uint32_t codes = 0; codes < 1 << 18; codes++) {
        unsigned row = window_row(table, codes);
        unsigned swapped = window_row(table, (codes & 0x15555) << 1 | (codes >> 1 & 0x15555));
        if (row >= WINDOW_ROWS || (swapped | 1) != (row | 1))
            ck_abort_msg("window %u", codes);
        seen[row] = true;
    }
    for (int row = 0; row < WINDOW_ROWS; row += 2)
        if (!seen[row])
            ck_abort_msg("row %d is unused", row);
}
END_TEST

START_TEST(shapes_share_a_row_if_they_have_the_same_lines_or_none_that_counts)
{
    static uint64_t owners[SHAPE_ROWS];
    for (int shape = 0; shape < 1 << 16; shape++) {
        uint64_t counts = 0;
        for (int d = 0; d < DIRECTIONS; d++)
            counts += (uint64_t)1 << 4 * shape_line((Shape)shape, d);
        if (counts >> 4 * LINE_CLASSES)
            continue;
        int row = shape_rows()[shape];
        if (row >= SHAPE_ROWS || (row == 0) != !(counts >> 4 * LINE_TWO) ||
            (row && owners[row] && owners[row] != counts))
            ck_abort_msg("shape %x", shape);
        owners[row] = counts;
        if (shape_rows()[(uint16_t)(shape << 4 | shape >> 12)] != row ||
            shape_rows()[(shape & 0xff00) | (uint8_t)(shape << 4 | (shape >> 4 & 15))] != row)
            ck_abort_msg("the order of shape %x", shape);
    }
}
END_TEST

static void expect_refusal(const Text *file, size_t size, const char *cause)
{
    Error error;
    ck_assert(!weights_decode((const uint8_t *)file->data, size, &wild, &error));
    ck_assert_msg(strstr(error.message, cause), "%s", error.message);
}

START_TEST(a_damaged_file_is_refused_with_the_reason)
{
    static const struct {
        size_t at;
        const char *cause;
    } flips[] = {{0, "not a network"}, {17, "version"}, {20, "wide"},
                 {24, "checksum"},     {40, "header"},  {WEIGHTS_FILE_BYTES - 1, "checksum"}};
    ck_assert(weights_decode(shipped_network, shipped_network_size, &wild, NULL));
    ck_assert(memcmp(&wild, evaluator_shipped().weights, sizeof wild) == 0);
    ck_assert_uint_le(shipped_network_size, 6000000);
    Text file = {0};
    weights_encode(evaluator_shipped().weights, &file);
    for (int i = 0; i < COUNT_OF(flips); i++) {
        file.data[flips[i].at] ^= 2;
        expect_refusal(&file, file.length, flips[i].cause);
        file.data[flips[i].at] ^= 2;
    }
    expect_refusal(&file, 0, "not a network");
    expect_refusal(&file, file.length - 1, "cut short");
    expect_refusal(&file, file.length + 1, "too long");

    wild = *evaluator_shipped().weights;
    wild.dense[0].weights[0][0] = WEIGHT_MAX + 1;
    text_clear(&file);
    weights_encode(&wild, &file);
    expect_refusal(&file, file.length, "out of range");

    wild = *evaluator_shipped().weights;
    wild.shapes[0][1][WIDTH - 1] = 1;
    text_clear(&file);
    weights_encode(&wild, &file);
    expect_refusal(&file, file.length, "empty space");
    text_free(&file);
}
END_TEST

/* The value, and the sum of each logit times its place, as versions 1 and 2 computed them. */
static const struct {
    int rule;
    const char *moves;
    int values[2];
    int64_t logits[2];
} opinions[] = {
    {0, "h8i9g9i7i8j8", {175, 153}, {-6159849, -4129720}},
    {1, "f6g7g6h6f8e7g9j10f7", {-704, -729}, {-16079494, -13392758}},
    {4, "h8h9h6h10", {330, 301}, {-5431630, -3440721}},
    {4, "h9h7h5i7g6g8f9g9j6g10g7", {-93, -153}, {-16700932, -9894965}},
    {9, "a1b2c2d4b4c5c1", {560, 508}, {152193, -1488405}},
};

START_TEST(an_old_network_gives_what_it_gave)
{
    static const char *const paths[] = {TESTS "/version1/shipped.net",
                                        TESTS "/version2/shipped.net"};
    Evaluator old = {0};
    ck_assert(evaluator_load(&old, paths[_i], NULL));
    for (int i = 0; i < COUNT_OF(opinions); i++) {
        Position position = position_after(opinions[i].rule, opinions[i].moves);
        board_load(&board, &position);
        network_load(&rebuilt, old.weights, kernel_best(), &board);
        Opinion opinion = opinion_of(&rebuilt);
        int64_t sum = 0;
        for (int place = 0; place < opinion.count; place++)
            sum += (int64_t)opinion.refined[place] * (place + 1);
        ck_assert_int_eq(opinion.value, opinions[i].values[_i]);
        ck_assert_int_eq(sum, opinions[i].logits[_i]);
    }
    evaluator_free(&old);
}
END_TEST

SUITE(network)
{
    tcase_add_loop_test(tests, each_lazy_kernel_equals_a_portable_rebuild, 0, 3 * RULE_COUNT);
    tcase_add_loop_test(tests, mirrors_and_empty_space_change_nothing, 0, RULE_COUNT);
    tcase_add_test(tests, window_rows_are_dense_and_pair_the_colours);
    tcase_add_test(tests, shapes_share_a_row_if_they_have_the_same_lines_or_none_that_counts);
    tcase_add_test(tests, a_damaged_file_is_refused_with_the_reason);
    tcase_add_loop_test(tests, an_old_network_gives_what_it_gave, 0, 2);
}
