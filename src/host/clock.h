/* The time, from the host. A search never reads it, and so gives the same result on every run. */
#ifndef HOST_CLOCK_H
#define HOST_CLOCK_H

/* Seconds since some moment in the past. The value never decreases. */
double clock_seconds(void);

#endif
