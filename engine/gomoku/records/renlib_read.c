/* RenLib's .lib: a header, then the nodes of one tree in pre-order, each a point and flags. */
#include "engine/gomoku/records/charset.h"
#include "engine/gomoku/records/readers.h"
#include "engine/gomoku/records/sgf_node.h"
#include "engine/gomoku/records/sgf_write.h"

#include <string.h>

enum { HEADER_BYTES = 20, BOARD_SIZE = 15, TITLE_END = 0x08 };

enum {
    HAS_EXTENSION = 0x01,
    HAS_COMMENT = 0x08,
    HAS_OLD_COMMENT = 0x20,
    IS_LEAF = 0x40,
    HAS_SIBLING = 0x80,
    EXTENSION_HAS_LABEL = 0x01,
};

static const char signature[] = "\xffRenLib\xff";

typedef struct {
    const Text *bytes;
    size_t offset;
    const char *charset;
    Text *sgf;
    SgfBranches branches;
} Library;

bool renlib_recognise(const Text *bytes)
{
    return strncmp(text_string(bytes), signature, strlen(signature)) == 0;
}

static bool read_pair(Library *library, unsigned char pair[2], Error *error)
{
    if (library->offset + 2 > library->bytes->length)
        return FAIL(error, "the library is cut short");
    memcpy(pair, library->bytes->data + library->offset, 2);
    library->offset += 2;
    return true;
}

/* Copies a string, which zeros end and pad to an even length, and closes its value. */
static bool copy_string(Library *library, Error *error)
{
    const char *string = library->bytes->data + library->offset;
    unsigned char pair[2];
    do {
        if (!read_pair(library, pair, error))
            return false;
    } while (pair[0] && pair[1]);
    Text text = {0};
    charset_append(library->charset, string + (*string == TITLE_END), &text);
    for (size_t i = 0; i < text.length; i++)
        if (text.data[i] == TITLE_END)
            text.data[i] = '\n';
    sgf_append_escaped(text_string(&text), library->sgf);
    text_printf(library->sgf, "]");
    text_free(&text);
    return true;
}

/* A node with no point is the root, or later a pass. */
static bool write_move(Library *library, int code, Error *error)
{
    int *moves = &library->branches.moves;
    Point point = point_at((code - 1) % 16, (code - 1) / 16);
    if (code && (point_x(point) >= BOARD_SIZE || point_y(point) >= BOARD_SIZE))
        return FAIL(error, "move %d: the code %02x is off the 15x15 board", *moves + 1, code);
    if (*moves == MAX_STONES)
        return FAIL(error, "a line is longer than the limit of %d moves", MAX_STONES);
    text_append(library->sgf, ";", 1);
    if (!code && *moves == 0)
        return true;
    text_append(library->sgf, (*moves)++ % 2 ? "W[" : "B[", 2);
    if (code)
        sgf_append_point(point, library->sgf);
    text_append(library->sgf, "]", 1);
    return true;
}

static bool copy_node(Library *library, Error *error)
{
    unsigned char node[2];
    unsigned char extension[2] = {0};
    if (!read_pair(library, node, error))
        return false;
    int flags = node[1];
    if (flags & HAS_EXTENSION && !read_pair(library, extension, error))
        return false;
    sgf_branches_enter(&library->branches, flags & HAS_SIBLING, library->sgf);
    if (library->branches.count >= SGF_MAX_NESTING)
        return FAIL(error, "variations are nested deeper than the limit of %d", SGF_MAX_NESTING);
    if (!write_move(library, node[0], error))
        return false;
    if (flags & (HAS_COMMENT | HAS_OLD_COMMENT)) {
        text_printf(library->sgf, "C[");
        if (!copy_string(library, error))
            return false;
    }
    if (extension[1] & EXTENSION_HAS_LABEL) {
        text_printf(library->sgf, "N[");
        if (!copy_string(library, error))
            return false;
    }
    if (flags & IS_LEAF)
        sgf_branches_leave(&library->branches, library->sgf);
    return true;
}

static bool copy_nodes(Library *library, Error *error)
{
    const Text *bytes = library->bytes;
    if (bytes->length < HEADER_BYTES)
        return FAIL(error, "the library is cut short in its header");
    library->offset = HEADER_BYTES;
    while (bytes->length > HEADER_BYTES && !library->branches.finished)
        if (!copy_node(library, error))
            return false;
    for (; library->offset < bytes->length; library->offset++)
        if (!strchr("\x1a\r\n", bytes->data[library->offset])) /* or a zero: all are padding */
            return FAIL(error, "there is data after the end of the library's tree");
    return true;
}

bool renlib_to_sgf(const Text *bytes, const char *charset, Text *sgf, Error *error)
{
    Library library = {.bytes = bytes, .charset = charset, .sgf = sgf};
    text_printf(sgf, "(;SZ[%d]", BOARD_SIZE);
    bool ok = copy_nodes(&library, error) ||
              FAIL(error, "byte %d: %s", (int)library.offset, error->message);
    text_printf(sgf, ")");
    sgf_branches_free(&library.branches);
    return ok;
}
