/* A server of another user's, at the socket that its argument names. It prints how much each caller sends. */
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum { NOBODY = 65534 };

int main(int count, char **arguments) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    strncpy(address.sun_path, arguments[count - 1], sizeof address.sun_path - 1);
    int listener = socket(AF_UNIX, SOCK_STREAM, 0);
    /* Callers are told who it was that called listen. */
    if (bind(listener, (struct sockaddr *)&address, sizeof address) || setuid(NOBODY) || listen(listener, 8)) {
        perror("stranger");
        return 1;
    }
    dprintf(STDOUT_FILENO, "listening\n");
    for (;;) {
        char bytes[64];
        int caller = accept(listener, NULL, NULL);
        dprintf(STDOUT_FILENO, "got %zd bytes\n", read(caller, bytes, sizeof bytes));
        close(caller);
    }
}
