/* Loads each copy of other.st that it is given, calls it on a thread, and closes it before that thread exits. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

static void *use_each(void *paths) {
    for (char **path = paths; *path; path++) {
        void *library = dlopen(*path, RTLD_NOW);
        if (!library) {
            printf("%s\n", dlerror());
            break;
        }
        int (*next)(void) = (int (*)(void))dlsym(library, "other_next");
        next();
        printf("%d", next());
        dlclose(library);
    }
    return NULL;
}

int main(int count, char **arguments) {
    pthread_t thread;
    return count < 2 || pthread_create(&thread, NULL, use_each, arguments + 1) || pthread_join(thread, NULL);
}
