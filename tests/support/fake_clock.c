#include "tests/support/fake_clock.h"

static int64_t read_and_advance(void *context)
{
    FakeClock *fake = context;
    return atomic_fetch_add(&fake->now_us, fake->step_us);
}

Clock fake_clock(FakeClock *fake, int64_t step_us)
{
    fake->now_us = 0;
    fake->step_us = step_us;
    return (Clock){read_and_advance, fake};
}
