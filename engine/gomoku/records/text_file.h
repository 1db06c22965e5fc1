/* Files as editors and other systems save them. */
#pragma once

#include "core/text.h"

/* Appends a file's bytes. It stops reading, and fails, once there are more than max_bytes. */
bool file_read(const char *path, size_t max_bytes, Text *bytes, Error *error);

/* Appends the bytes of a text file with LF for every line end and no byte order mark. UTF-16, with
 * or without a mark, becomes UTF-8; other encodings pass unchanged. Fails for binary data. */
bool text_decode(const Text *bytes, Text *text, Error *error);
