package planeteH_2;

/** A cell, by its row and column from 0. */
public class Position {
    public int ligne;
    public int colonne;

    public Position() {
        this(0, 0);
    }

    public Position(int ligne, int colonne) {
        this.ligne = ligne;
        this.colonne = colonne;
    }

    @Override
    public String toString() {
        return String.format("%d %d", ligne, colonne);
    }
}
