package stc.driver.umbilical;

import java.io.IOException;
import java.net.ConnectException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import jdk.net.ExtendedSocketOptions;

/** A listening Unix socket that only its owner can use. */
final class OwnedSocket implements AutoCloseable {
    private static final int TYPE_MASK = 0170000;
    private static final int SOCKET_TYPE = 0140000;

    private final Path path;
    private final ServerSocketChannel listener;
    private final UserPrincipal owner;

    OwnedSocket(Path path) throws IOException {
        this.path = path;
        removeIfAbandoned();
        listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(UnixDomainSocketAddress.of(path));
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-------"));
        owner = Files.getOwner(path);
    }

    /** Another user may have connected before the permissions were set. */
    SocketChannel accept() throws IOException {
        while (true) {
            SocketChannel channel = listener.accept();
            if (channel.getOption(ExtendedSocketOptions.SO_PEERCRED).user().equals(owner)) {
                return channel;
            }
            channel.close();
        }
    }

    @Override
    public synchronized void close() throws IOException {
        if (listener.isOpen()) {
            Files.deleteIfExists(path);
            listener.close();
        }
    }

    /** A server that was killed leaves its socket behind. */
    private void removeIfAbandoned() throws IOException {
        if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        if (((Integer) Files.getAttribute(path, "unix:mode", LinkOption.NOFOLLOW_LINKS) & TYPE_MASK) != SOCKET_TYPE) {
            throw new IOException("it exists, and is not a socket");
        }
        try {
            SocketChannel.open(UnixDomainSocketAddress.of(path)).close();
        } catch (ConnectException abandoned) {
            Files.delete(path);
            return;
        }
        throw new IOException("another server is listening there");
    }
}
