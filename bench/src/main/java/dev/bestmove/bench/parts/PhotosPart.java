package dev.bestmove.bench.parts;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bestmove.api.json.Reply;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.bench.harness.Build;
import dev.bestmove.bench.harness.Markdown;
import dev.bestmove.bench.harness.Samples;
import dev.bestmove.bench.parts.LabelledPhoto.Tile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Scores {@code rummy.scan} on folders of labelled photographs, and times it on the JVM and in Chromium. */
public final class PhotosPart {
    private static final ObjectMapper JSON = new ObjectMapper();
    /** A photograph with at least this many tiles is timed in a row of its own too. */
    private static final int MANY_TILES = 45;

    private int tiles;
    private int right;
    private int extra;
    private int exact;
    private int melds;
    private int grouped;
    private int wrong;
    private int wrongAndFlagged;

    private PhotosPart() {}

    /** Takes the folders. With none, it only times the example table. */
    public static void main(String[] folders) throws IOException {
        Map<String, List<String>> timed = new LinkedHashMap<>();
        timed.put("the example table", List.of(LabelledPhoto.requestFor(Path.of("examples/photos/table.jpg"))));
        List<String> crowded = new ArrayList<>();
        Markdown.header(
                "set",
                "photographs",
                "tiles",
                "tiles right",
                "extra tiles",
                "photographs entirely right",
                "melds grouped rightly",
                "wrong tiles marked as doubtful");
        for (String folder : folders) {
            List<LabelledPhoto> photos = new ArrayList<>();
            try (Stream<Path> files = Files.list(Path.of(folder))) {
                for (Path labels : files.filter(file -> file.toString().endsWith(".json"))
                        .sorted()
                        .toList()) {
                    photos.add(LabelledPhoto.of(labels));
                }
            }
            String name = String.valueOf(Path.of(folder).getFileName());
            new PhotosPart().print(name, photos);
            timed.put(name, photos.stream().map(LabelledPhoto::request).toList());
            photos.stream()
                    .filter(photo -> photo.labels().size() >= MANY_TILES)
                    .forEach(it -> crowded.add(it.request()));
        }
        if (!crowded.isEmpty()) {
            timed.put("the " + crowded.size() + " with " + MANY_TILES + " tiles or more", crowded);
        }
        printTimes(timed);
    }

    private static JsonNode scan(String request) throws IOException {
        return JSON.readTree(
                Reply.to("", request.getBytes(UTF_8), Allowance.UNLIMITED).json());
    }

    private void print(String name, List<LabelledPhoto> photos) throws IOException {
        for (LabelledPhoto photo : photos) {
            score(photo, scan(photo.request()));
        }
        Markdown.row(
                name,
                Markdown.number(photos.size(), 0),
                Markdown.number(tiles, 0),
                Markdown.percent((double) right / tiles),
                Markdown.percent((double) extra / tiles),
                Markdown.percent((double) exact / photos.size()),
                melds == 0 ? "" : grouped + " of " + melds,
                wrong == 0 ? "" : wrongAndFlagged + " of " + wrong);
    }

    private void score(LabelledPhoto photo, JsonNode reply) {
        List<Tile> read = Tile.allIn(reply, "corners", "meld");
        List<String> unmatched =
                new ArrayList<>(photo.labels().stream().map(Tile::name).toList());
        read.forEach(tile -> unmatched.remove(photo.comparable(tile)));
        tiles += photo.labels().size();
        right += photo.labels().size() - unmatched.size();
        extra += Math.max(0, read.size() - photo.labels().size());
        exact += unmatched.isEmpty() && read.size() == photo.labels().size() && !reply.has("error") ? 1 : 0;
        for (int i = 0; i < read.size(); i++) {
            Tile tile = read.get(i);
            if (photo.labels().stream()
                    .noneMatch(label -> label.name().equals(photo.comparable(tile))
                            && label.middle().distance(tile.middle()) < tile.size() * 0.7)) {
                wrong++;
                wrongAndFlagged += reply.path("tiles").path(i).has("doubt") ? 1 : 0;
            }
        }
        if (!photo.labels().isEmpty()) {
            Collection<Set<Tile>> rows = read.stream()
                    .collect(Collectors.groupingBy(Tile::row, Collectors.mapping(photo::labelAt, Collectors.toSet())))
                    .values();
            List<Set<Tile>> labelled = photo.melds();
            melds += labelled.size();
            grouped += (int) labelled.stream().filter(rows::contains).count();
        }
    }

    private static void printTimes(Map<String, List<String>> sets) throws IOException {
        Browser browser = new Browser(Build.WORKING);
        Markdown.header("browser", "the photo reader, gzipped");
        Markdown.row(Browser.version(), Markdown.number(browser.cameraSize / 1000.0, 0) + " kB");
        Markdown.header(
                "photographs",
                "JVM, mean",
                "Chromium, mean",
                "times as long",
                "Chromium, worst",
                "Chromium, first in a new tab");
        for (Map.Entry<String, List<String>> set : sets.entrySet()) {
            List<String> requests = set.getValue();
            scan(requests.get(0));
            double[] jvm = new double[requests.size()];
            for (int i = 0; i < jvm.length; i++) {
                long start = System.nanoTime();
                scan(requests.get(i));
                jvm[i] = (double) (System.nanoTime() - start);
            }
            JsonNode measured = browser.measure("photos.html", requests);
            double[] times = measured.path("times")
                    .valueStream()
                    .mapToDouble(JsonNode::asDouble)
                    .toArray();
            Markdown.row(
                    set.getKey(),
                    Markdown.time(Samples.mean(jvm)),
                    Markdown.time(Samples.mean(times)),
                    Markdown.ratio(Samples.mean(times), Samples.mean(jvm)),
                    Markdown.time(Arrays.stream(times).max().orElseThrow()),
                    Markdown.time(measured.path("first").asDouble()));
        }
    }
}
