package planeteH_2;

/** What a hand-in implements, as {@code planeteH_2.ia.JoueurArtificiel}. */
public interface Joueur {
    /** Chooses an empty cell within the time. With as many tiles on each side, player 1 moves. */
    Position getProchainCoup(Grille grille, int milliseconds);

    /** Who wrote it. */
    String getAuteurs();
}
