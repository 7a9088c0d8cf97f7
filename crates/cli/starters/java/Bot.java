import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;

/** A Folkplay bot. It reads one line of JSON for each move, and answers with one. */
public class Bot {
    /** Returns one of the legal moves. {@code request.get("view")} has the position. */
    static String choose(Json request, Random random) {
        List<Json> moves = request.get("legal").list();
        moves.removeIf(move -> move.text().equals("fold"));
        return moves.get(random.nextInt(moves.size())).text();
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            Json request = Json.parse(line);
            Json seed = request.get("seed");
            // A match with --seed then repeats exactly.
            Random random = seed.isNull() ? new Random() : new Random((long) seed.number());
            System.out.println("{\"move\":\"" + choose(request, random) + "\"}");
            System.out.flush();
        }
    }
}
