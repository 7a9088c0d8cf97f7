package planeteH_2;

import java.util.Arrays;

/** The grid. A cell holds 0 if it is empty, and else the number of its player: 1 or 2. */
public class Grille implements Cloneable {
    /** A cell's letter in the protocol, by its value. */
    static final String LETTERS = "0NB";

    /** By row and column. */
    protected byte[][] data;

    public Grille(int rows, int columns) {
        this(new byte[rows][columns]);
    }

    private Grille(byte[][] cells) {
        data = cells;
    }

    public int get(int row, int column) {
        return data[row][column];
    }

    public int get(Position cell) {
        return get(cell.ligne, cell.colonne);
    }

    public void set(int row, int column, int value) {
        data[row][column] = (byte) value;
    }

    public void set(Position cell, int value) {
        set(cell.ligne, cell.colonne, value);
    }

    /** The cells themselves, not a copy. */
    public byte[][] getData() {
        return data;
    }

    /** How many cells there are. */
    public int getSize() {
        return data[0].length * data.length;
    }

    /** How many of them are empty. */
    public int nbLibre() {
        int empty = 0;
        for (byte[] row : data) {
            for (byte cell : row) {
                empty += cell == 0 ? 1 : 0;
            }
        }
        return empty;
    }

    /** Empties every cell. */
    public void reset() {
        for (byte[] row : data) {
            Arrays.fill(row, (byte) 0);
        }
    }

    @Override
    public Grille clone() {
        byte[][] cells = data.clone();
        for (int row = 0; row < cells.length; row++) {
            cells[row] = cells[row].clone();
        }
        return new Grille(cells);
    }

    /** As the protocol writes it. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder().append(data.length).append(' ').append(data[0].length);
        for (byte[] row : data) {
            text.append('\n');
            for (byte cell : row) {
                text.append(LETTERS.charAt(cell));
            }
        }
        return text.append('\n').toString();
    }
}
