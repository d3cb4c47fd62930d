/* How a call ends. */
#ifndef PLASMID_ABI_STATUS_H
#define PLASMID_ABI_STATUS_H

#include <stdint.h>

/* Whoever first meets a fault reports its text through plasmid_host.fail and returns the status. A caller that gets
   anything but PLASMID_OK from the host or another component returns that status unchanged. */
typedef int32_t plasmid_status;

enum {
    PLASMID_OK = 0,
    PLASMID_STOPPED = 1,  /* The run is over. Not a fault, and has no text. Outputs of the call are unspecified. */
    PLASMID_FAILED = 2,   /* The run cannot go on: exit status 1. */
    PLASMID_BAD_INPUT = 3 /* A parameter or a file of the user's is at fault: exit status 2. */
};

#endif
