/* Makes what an engine or a user wrote safe to keep and show. */
#pragma once

#include <stddef.h>

/* Copies as many whole characters as fit, with ? for control characters and for bytes that are not
 * UTF-8, so that any file can hold the result. */
void copy_printable(char *to, size_t size, const char *from);
