/* The command line and the environment variables. */
#pragma once
#include "object.h"
#include <pthread.h>

/* What main() was given. In a C program they stay empty. */
extern int stc_argument_count;
extern char **stc_arguments;

/* For whatever reads the variables once processes may be running, since setenv may free their table. */
extern pthread_mutex_t stc_environment_lock;

/* An Array of the Strings after the program's name. */
stc_oop stc_command_arguments(stc_oop receiver);

/* An Array of Strings of the form NAME=value. */
stc_oop stc_environment_entries(stc_oop receiver);

/* A String, or nil. */
stc_oop stc_environment_at(stc_oop receiver, stc_oop name);

/* Sets a variable, or removes it if `value` is nil. Answers the receiver, or fails. */
stc_oop stc_environment_at_put(stc_oop receiver, stc_oop name, stc_oop value);
