package fluxlab.conformance;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Collects what a case prints, as {@code <ms> <text>} lines. */
final class Transcript extends OutputStream {
    private final List<String> lines = new ArrayList<>();
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private final LongSupplier nanoTime;
    private final long start;

    Transcript(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        this.start = nanoTime.getAsLong();
    }

    @Override
    public synchronized void write(int next) {
        if (next == '\n') endLine();
        else if (next != '\r') line.write(next);
    }

    synchronized List<String> lines() {
        if (line.size() > 0) endLine();
        return List.copyOf(lines);
    }

    private void endLine() {
        long millis = TimeUnit.NANOSECONDS.toMillis(nanoTime.getAsLong() - start);
        lines.add(millis + " " + line.toString(StandardCharsets.UTF_8));
        line.reset();
    }
}
