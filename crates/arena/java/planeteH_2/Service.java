package planeteH_2;

import java.io.PrintStream;
import java.util.Scanner;

import planeteH_2.ia.JoueurArtificiel;

/** Plays a hand-in over the planete-h protocol, with a fresh player for each request. */
public final class Service {
    private Service() {}

    public static void main(String[] arguments) {
        PrintStream replies = System.out;
        // Whatever the player prints must not pass for a move.
        System.setOut(System.err);
        Scanner requests = new Scanner(System.in);
        warmUp();
        replies.println("READY");
        replies.flush();
        try {
            for (Grille grille = readGrid(requests); grille != null; grille = readGrid(requests)) {
                int milliseconds = requests.nextInt();
                Position move = new JoueurArtificiel().getProchainCoup(grille, milliseconds);
                replies.println(move == null ? "ERROR no move" : move.toString());
                replies.flush();
            }
        } catch (Throwable fault) {
            StackTraceElement[] trace = fault.getStackTrace();
            System.err.println(trace.length == 0 ? fault : fault + " at " + trace[0]);
            // A thread of the player's could keep it alive.
            Runtime.getRuntime().halt(1);
        }
        Runtime.getRuntime().halt(0);
    }

    /** Loads the classes that a request needs, so that the first move does not pay for that. */
    private static void warmUp() {
        readGrid(new Scanner("1 1 N"));
        new Position().toString();
    }

    /** Null once there are no more requests. */
    private static Grille readGrid(Scanner text) {
        int rows = text.hasNextInt() ? text.nextInt() : 0;
        if (rows == 0) {
            return null;
        }
        Grille grille = new Grille(rows, text.nextInt());
        for (byte[] row : grille.getData()) {
            String letters = text.next();
            for (int column = 0; column < row.length; column++) {
                row[column] = (byte) Grille.LETTERS.indexOf(letters.charAt(column));
            }
        }
        return grille;
    }
}
