/* The host's clock. No search depends on the time, so a search gives the same result every run. */
#ifndef HOST_CLOCK_H
#define HOST_CLOCK_H

/* Seconds since some moment in the past. The value never decreases. */
double clock_seconds(void);

#endif
