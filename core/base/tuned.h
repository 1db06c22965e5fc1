/* Tuned numbers. Each is declared once, with its default and the range worth trying. They are
 * constants, except in a tuning build (FIVEFOLD_TUNING), where they can be set by name.
 *
 *     TUNED(HISTORY_BONUS, 110, 0, 400)
 *
 *     #define MARGINS(X) X(razor, 80, 0, 300) X(rfp, 100, 0, 300)
 *     TUNED_STRUCT(Margins, margins, "prefix.", MARGINS)
 */
#pragma once

#include "core/base/text.h"

/* What comes before a name in the protocol. */
#define TUNED_PREFIX "tune."

/* Sets a number by its name, in any case. No search may be running. */
bool tuned_set(const char *name, int64_t value, Error *error);

/* Appends a line "tune.name, default, low, high" for each. Fails if this is no tuning build. */
bool tuned_list(Text *text, Error *error);

#define TUNED_DEFAULT(member, value, low, high) .member = (value),

#ifdef FIVEFOLD_TUNING

void tuned_register(const char *prefix, const char *name, int *number, int low, int high);

/* Each file that includes a declaration defines it weakly, and the linker keeps one. */
#define TUNED(name, value, low, high)                                                              \
    __attribute__((weak)) int(name) = (value);                                                     \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        tuned_register("", #name, &(name), low, high);                                             \
    }

#define TUNED_MEMBER(member, value, low, high)                                                     \
    tuned_register(start, #member, &all->member, low, high);

#define TUNED_STRUCT(Type, name, prefix, LIST)                                                     \
    __attribute__((weak)) Type name = {LIST(TUNED_DEFAULT)};                                       \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        const char *start = prefix;                                                                \
        __typeof__(name) *all = &(name);                                                           \
        LIST(TUNED_MEMBER)                                                                         \
    }

#else

#define TUNED(name, value, low, high) enum { name = (value) };
#define TUNED_STRUCT(Type, name, prefix, LIST) static const Type name = {LIST(TUNED_DEFAULT)};

#endif
