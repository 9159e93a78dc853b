/* Files and directories by name. Receivers, failures, sizes and waiting are as in file.h. */
#pragma once
#include "object.h"

/* The st_mode of what the path names, or of the link itself unless `follow_links` is true. */
stc_oop stc_path_mode(stc_oop receiver, stc_oop path, stc_oop follow_links);

/* Zero if this program may read it, or write it. */
stc_oop stc_path_access(stc_oop receiver, stc_oop path, stc_oop to_write);

stc_oop stc_path_size(stc_oop receiver, stc_oop path);

/* Seconds since 1970. */
stc_oop stc_path_modification_time(stc_oop receiver, stc_oop path);

/* The absolute path without links, as a String. */
stc_oop stc_path_resolve(stc_oop receiver, stc_oop path);

/* An Array of the names in a directory, without . and .., in no order. */
stc_oop stc_path_list(stc_oop receiver, stc_oop path);

stc_oop stc_path_create_directory(stc_oop receiver, stc_oop path);
stc_oop stc_path_delete(stc_oop receiver, stc_oop path);

/* One if it was renamed, or zero if that would cross devices. */
stc_oop stc_path_rename(stc_oop receiver, stc_oop path, stc_oop new_path);
