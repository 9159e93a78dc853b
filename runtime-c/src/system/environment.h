/* The command line and the environment variables. */
#pragma once
#include "object.h"

/* An Array of the Strings after the program's name. */
stc_oop stc_command_arguments(stc_oop receiver);

/* An Array of Strings of the form NAME=value. */
stc_oop stc_environment_entries(stc_oop receiver);

/* A String, or nil. */
stc_oop stc_environment_at(stc_oop receiver, stc_oop name);

/* Sets a variable, or removes it if `value` is nil. Answers the receiver, or fails. */
stc_oop stc_environment_at_put(stc_oop receiver, stc_oop name, stc_oop value);
