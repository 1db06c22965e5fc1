#include "engine/gomoku/evaluation/network/weights.h"

#include "core/base/bytes.h"
#include "engine/gomoku/evaluation/network/migration.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "weights are used as the file has them");

enum { VERSION = 3, AT_VERSION = 16, AT_WIDTH = 20, AT_CHECKSUM = 24, AT_PADDING = 28, FIELD = 4 };

static const char magic[AT_VERSION] = "Fivefold net\r\n\x1a";

Variant variant_of(int rule, Stone colour)
{
    if (rule & RULE_RENJU)
        return colour == BLACK ? VARIANT_RENJU_BLACK : VARIANT_RENJU_WHITE;
    if (rule & RULE_CARO)
        return VARIANT_CARO;
    return rule & RULE_EXACT_FIVE ? VARIANT_STANDARD : VARIANT_FREESTYLE;
}

int dense_row_limit(int row)
{
    return row >= TAPS && row < SHARED_ROWS ? WEIGHT_ONE : WEIGHT_MAX;
}

void weights_encode(const Weights *weights, Text *bytes)
{
    uint8_t header[WEIGHTS_HEADER_BYTES] = {0};
    memcpy(header, magic, sizeof magic);
    bytes_put(header + AT_VERSION, FIELD, VERSION);
    bytes_put(header + AT_WIDTH, FIELD, WIDTH);
    bytes_put(header + AT_CHECKSUM, FIELD,
              bytes_checksum((const uint8_t *)weights, sizeof *weights));
    text_append(bytes, header, sizeof header);
    text_append(bytes, weights, sizeof *weights);
}

uint32_t weights_file_checksum(const uint8_t *bytes)
{
    return (uint32_t)bytes_get(bytes + AT_CHECKSUM, FIELD);
}

static bool is_zero(const void *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (((const uint8_t *)bytes)[i] != 0)
            return false;
    return true;
}

/* The arithmetic cannot overflow, and empty space adds nothing, only if these hold. */
static bool check_weights(const Weights *weights, Error *error)
{
    for (int row = 0; row < DENSE_ROWS; row++) {
        int highest = is_region_bias(row) ? 0 : dense_row_limit(row);
        for (int i = 0; i < WIDTH; i++) {
            int weight = weights->dense[row / 2].weights[i][row % 2];
            if (weight < -dense_row_limit(row) || weight > highest)
                return FAIL(error, "a weight in dense row %d is out of range", row);
        }
    }
    bool pinned = is_zero(weights->lines[0], (size_t)2 * WIDTH) &&
                  is_zero(weights->lines[1], (size_t)2 * WIDTH) &&
                  is_zero(weights->shapes[0], (size_t)2 * WIDTH);
    for (Variant variant = 0; variant < VARIANTS; variant++)
        pinned = pinned && is_zero(weights->threats[variant], WIDTH);
    return pinned || FAIL(error, "the rows for empty space are not zero");
}

bool weights_recognise(const char *start, size_t length)
{
    return length >= WEIGHTS_HEADER_BYTES && memcmp(start, magic, sizeof magic) == 0;
}

bool weights_decode(const uint8_t *bytes, size_t size, Weights *weights, Error *error)
{
    if (!weights_recognise((const char *)bytes, size))
        return FAIL(error, "this is not a network file");
    unsigned version = (unsigned)bytes_get(bytes + AT_VERSION, FIELD);
    unsigned width = (unsigned)bytes_get(bytes + AT_WIDTH, FIELD);
    if (version < 1 || version > VERSION)
        return FAIL(error, "the network has version %u, and this program reads 1 to %d", version,
                    VERSION);
    if (width != WIDTH)
        return FAIL(error, "the network is %u wide, and this program needs %d", width, WIDTH);
    if (!is_zero(bytes + AT_PADDING, WEIGHTS_HEADER_BYTES - AT_PADDING))
        return FAIL(error, "the network's header is damaged");
    size_t wanted =
        version < VERSION ? WEIGHTS_HEADER_BYTES + old_weights_bytes(version) : WEIGHTS_FILE_BYTES;
    if (size != wanted)
        return FAIL(error, "the network is %s: it should have %d bytes",
                    size < wanted ? "cut short" : "too long", (int)wanted);
    const uint8_t *body = bytes + WEIGHTS_HEADER_BYTES;
    if (bytes_checksum(body, size - WEIGHTS_HEADER_BYTES) != weights_file_checksum(bytes))
        return FAIL(error, "the network is damaged: its checksum is wrong");
    if (version < VERSION)
        old_weights_read(version, body, weights);
    else
        memcpy(weights, body, sizeof *weights);
    return check_weights(weights, error);
}
