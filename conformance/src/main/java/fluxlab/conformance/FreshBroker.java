package fluxlab.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.springframework.kafka.test.EmbeddedKafkaKraftBroker;

/** Gives a case an empty Kafka broker, and reports what the case left in it. */
final class FreshBroker {
    /** The topic for records whose partition is a matter of chance. */
    private static final String UNREPORTED = "random";

    static List<String> around(Path source, Callable<List<String>> program) throws Exception {
        // The broker prints as it starts, which would be taken for an answer.
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        var broker = new EmbeddedKafkaKraftBroker(1, 1);
        broker.brokerProperties(Map.of("offsets.topic.num.partitions", "1", "log.cleaner.enable", "false"));
        broker.afterPropertiesSet();
        String properties = source.toString().replace(".java", ".properties");
        System.setProperty("spring.config.additional-location", "optional:file:" + properties);
        System.setProperty("spring.main.web-application-type", "none");
        try {
            var lines = new ArrayList<>(program.call());
            contents(Map.of("bootstrap.servers", broker.getBrokersAsString())).forEach(line -> lines.add("0 | " + line));
            return lines;
        } finally {
            broker.destroy();
        }
    }

    private static List<String> contents(Map<String, Object> config) throws Exception {
        var lines = new ArrayList<String>();
        try (var admin = Admin.create(config);
                var reader = new KafkaConsumer<>(config, new StringDeserializer(), new StringDeserializer())) {
            for (String topic : new TreeSet<>(admin.listTopics().names().get())) {
                int partitions = reader.partitionsFor(topic).size();
                lines.add("topic " + topic + " " + partitions);
                if (topic.equals(UNREPORTED)) continue;
                for (int number = 0; number < partitions; number++) read(reader, new TopicPartition(topic, number), lines);
            }
            var commits = new TreeSet<String>();
            for (var group : admin.listGroups().all().get()) {
                admin.listConsumerGroupOffsets(group.groupId()).partitionsToOffsetAndMetadata().get()
                        .forEach((partition, commit) -> commits.add("committed " + group.groupId() + " " + partition + " " + commit.offset()));
            }
            lines.addAll(commits);
        }
        return lines;
    }

    private static void read(KafkaConsumer<String, String> reader, TopicPartition partition, List<String> lines) {
        var only = List.of(partition);
        reader.assign(only);
        reader.seekToBeginning(only);
        long end = reader.endOffsets(only).get(partition);
        while (reader.position(partition) < end) {
            for (var record : reader.poll(Duration.ofSeconds(1))) {
                lines.add(partition + "@" + record.offset() + " " + record.key() + " " + record.value());
                record.headers().forEach(header -> lines.add("  " + header.key() + " " + textOf(header)));
            }
        }
    }

    private static String textOf(Header header) {
        String name = header.key();
        if (name.matches(".*(timestamp|stacktrace)")) return "*";
        if (name.matches(".*(partition|attempts)")) return String.valueOf(ByteBuffer.wrap(header.value()).getInt());
        if (name.endsWith("offset")) return String.valueOf(ByteBuffer.wrap(header.value()).getLong());
        return new String(header.value(), UTF_8).lines().findFirst().orElse("");
    }
}
