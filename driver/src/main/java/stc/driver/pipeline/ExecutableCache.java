package stc.driver.pipeline;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import stc.driver.system.Failure;
import stc.driver.system.Installation;
import stc.driver.system.OutputFile;
import stc.driver.system.Scratch;
import stc.driver.system.UserFolders;
import stc.frontend.source.SourceFile;
import stc.ir.Target;

/** The executables that were run last, each named by a digest of all that went into it. */
final class ExecutableCache {
    private static final int CAPACITY = 64;
    /** It holds the version of this layout. */
    private static final String FOLDER = "executables-1";

    private final Installation installation;
    private final Path folder;

    private ExecutableCache(Installation installation, Path folder) {
        this.installation = installation;
        this.folder = folder;
    }

    /** A user who has no cache gets one that lasts for this command. */
    static ExecutableCache ofUser(Installation installation) {
        Path folder = UserFolders.cache(FOLDER);
        try {
            return new ExecutableCache(installation, folder != null ? folder : Scratch.temporary().folder);
        } catch (IOException fault) {
            throw new Failure("there is no folder for the executable (XDG_CACHE_HOME chooses one)", fault);
        }
    }

    /** Answers the executable of these sources, which {@code compiler} writes if it is missing. */
    Path find(List<SourceFile> sources, String fingerprint, Target target, Consumer<OutputFile> compiler) {
        Path executable = folder.resolve(digest(sources, fingerprint, target));
        if (executable.toFile().setLastModified(System.currentTimeMillis())) {
            return executable;
        }
        try {
            makeRoom();
        } catch (IOException fault) {
            throw new Failure("cannot use the cache " + folder + " (XDG_CACHE_HOME chooses another)", fault);
        }
        compiler.accept(OutputFile.checked(executable));
        return executable;
    }

    /** Each time is read only once, since other commands may change it while the files are sorted. */
    private void makeRoom() throws IOException {
        TreeMap<Long, File> byAge = new TreeMap<>();
        for (File file : children(folder.toFile())) {
            long age = file.lastModified();
            while (file.isFile() && byAge.putIfAbsent(age, file) != null) {
                age++;
            }
        }
        while (byAge.size() >= CAPACITY) {
            Files.deleteIfExists(byAge.pollFirstEntry().getValue().toPath());
        }
    }

    private String digest(List<SourceFile> sources, String fingerprint, Target target) {
        MessageDigest digest = sha256();
        add(digest, fingerprint);
        addStamps(digest, installation.compiler().toFile());
        addStamps(digest, installation.runtime(target).toFile());
        addStamps(digest, installation.library().toFile());
        for (SourceFile source : sources) {
            add(digest, source.name());
            // Its folder names its classes' package.
            add(digest, Path.of(source.name()).toAbsolutePath().toString());
            add(digest, source.text());
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    /** The compiler's own parts are known by size and time, which is cheaper than reading them. */
    private static void addStamps(MessageDigest digest, File file) {
        add(digest, file + " " + file.length() + " " + file.lastModified());
        for (File child : children(file)) {
            addStamps(digest, child);
        }
    }

    private static void add(MessageDigest digest, String text) {
        digest.update((text.length() + ":" + text).getBytes(StandardCharsets.UTF_8));
    }

    private static File[] children(File file) {
        File[] children = file.listFiles();
        if (children == null) {
            return new File[0];
        }
        Arrays.sort(children);
        return children;
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every Java platform has SHA-256", impossible);
        }
    }
}
