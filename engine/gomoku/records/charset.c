#include "engine/gomoku/records/charset.h"

#include <string.h>
#include <strings.h>

#ifdef __GLIBC__
#include <iconv.h>
#endif

static const char replacement[] = "\xef\xbf\xbd";

/* The bytes of the UTF-8 character at c, or 0 if there is none. */
static size_t character_length(const unsigned char *c, size_t available)
{
    static const unsigned lowest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (*c < 0x80)
        return 1;
    size_t length = (size_t)2 + (*c >= 0xe0) + (*c >= 0xf0);
    if (*c < 0xc2 || *c > 0xf4 || length > available)
        return 0;
    unsigned code = *c & 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((c[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (c[i] & 0x3fU);
    }
    bool surrogate = code >= 0xd800 && code < 0xe000;
    return code >= lowest[length] && code <= 0x10ffff && !surrogate ? length : 0;
}

bool charset_is_utf8(const char *bytes, size_t length)
{
    for (size_t i = 0, step = 0; i < length; i += step)
        if (!(step = character_length((const unsigned char *)bytes + i, length - i)))
            return false;
    return true;
}

static bool append_converted(const char *charset, const char *string, Text *text)
{
#ifdef __GLIBC__
    /* Files that say GB2312 use its extensions. */
    iconv_t converter = iconv_open("UTF-8", strncasecmp(charset, "GB", 2) ? charset : "GB18030");
    if ((intptr_t)converter == -1)
        return false;
    char *input = (char *)string;
    for (size_t left = strlen(string); left > 0;) {
        char block[256];
        char *output = block;
        size_t room = sizeof block;
        iconv(converter, &input, &left, &output, &room);
        text_append(text, block, sizeof block - room);
        if (room == sizeof block && left > 0) {
            text_append(text, replacement, strlen(replacement));
            input++;
            left--;
        }
    }
    iconv_close(converter);
    return true;
#else
    (void)charset;
    (void)string;
    (void)text;
    return false;
#endif
}

static bool is_latin(const char *charset)
{
    return !*charset || strcasecmp(charset, "ISO-8859-1") == 0;
}

bool charset_is_known(const char *charset)
{
    Text nothing = {0};
    return is_latin(charset) || append_converted(charset, "", &nothing);
}

void charset_append(const char *charset, const char *string, Text *text)
{
    if (charset_is_utf8(string, strlen(string))) {
        text_append(text, string, strlen(string));
        return;
    }
    bool latin = is_latin(charset);
    if (!latin && append_converted(charset, string, text))
        return;
    for (const unsigned char *c = (const unsigned char *)string; *c; c++) {
        if (*c < 0x80)
            text_append(text, c, 1);
        else if (latin)
            text_printf(text, "%c%c", 0xc0 | *c >> 6, 0x80 | (*c & 0x3f));
        else
            text_append(text, replacement, strlen(replacement));
    }
}
