/* Adds a run's counts to the profile at STC_PROFILE. docs/formats.md has the format.
 *
 * Runs that end together take turns, under a lock on the profile's folder, and each renames a whole new file into
 * place. A file that is not a profile of this version is left as it is. No failure changes the exit status. */
#pragma once

/* Settles the path now, as the program may change its folder or its environment. */
void stc_record_at_exit(void);
