#include "protocol/pipe/outbox.h"

#include <stdarg.h>
#include <stdio.h>

/* Room for the longest FORBID line, and below the 8 KB at which Yixin-Board overflows. */
enum { OUTPUT_LINE_SIZE = 4096 };

void outbox_line(Outbox *outbox, const char *format, ...)
{
    char line[OUTPUT_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (char *c = line; *c; c++)
        if (*c < ' ' || *c > '~')
            *c = '?';
    text_printf(&outbox->pending, "%s\n", line);
}

void outbox_flush(Outbox *outbox)
{
    if (outbox->pending.length > 0)
        outbox->write(outbox->context, outbox->pending.data, outbox->pending.length);
    text_clear(&outbox->pending);
}
