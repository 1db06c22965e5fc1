#include "tournaments/match/printable.h"

#include <stdbool.h>
#include <string.h>

/* The bytes of the UTF-8 character that begins here, or 0 if it is a control or malformed. */
static size_t printable_length(const unsigned char *c)
{
    if (c[0] < 0x80)
        return c[0] >= ' ' && c[0] != 0x7f;
    size_t length = 2 + (c[0] >= 0xe0) + (c[0] >= 0xf0);
    unsigned code = c[0] & (0xffU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((c[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (c[i] & 0x3fU);
    }
    static const unsigned least[] = {0, 0, 0xa0, 0x800, 0x10000};
    bool surrogate = code >= 0xd800 && code < 0xe000;
    return c[0] >= 0xc0 && code >= least[length] && code <= 0x10ffff && !surrogate ? length : 0;
}

void copy_printable(char *to, size_t size, const char *from)
{
    size_t used = 0;
    while (*from) {
        size_t length = printable_length((const unsigned char *)from);
        size_t step = length ? length : 1;
        if (used + step >= size)
            break;
        memcpy(to + used, length ? from : "?", step);
        used += step;
        from += step;
    }
    to[used] = '\0';
}
