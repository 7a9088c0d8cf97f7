package planeteH_2;

/** Finds a winning row. */
public class GrilleVerificateur {
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    /** The tiles in a winning row. */
    protected int nombreGagnant = 5;
    /** Whether a longer row fails to win. */
    protected boolean compteExact = true;

    /** The player who has a winning row, or 0. */
    public int determineGagnant(Grille grille) {
        byte[][] cells = grille.getData();
        for (int row = 0; row < cells.length; row++) {
            for (int column = 0; column < cells[row].length; column++) {
                if (cells[row][column] != 0 && startsWinningRow(cells, row, column)) {
                    return cells[row][column];
                }
            }
        }
        return 0;
    }

    private boolean startsWinningRow(byte[][] cells, int row, int column) {
        int player = cells[row][column];
        for (int[] step : DIRECTIONS) {
            int length = 0;
            if (at(cells, row - step[0], column - step[1]) != player) {
                while (at(cells, row + length * step[0], column + length * step[1]) == player) {
                    length++;
                }
            }
            if (length == nombreGagnant || (length > nombreGagnant && !compteExact)) {
                return true;
            }
        }
        return false;
    }

    private static int at(byte[][] cells, int row, int column) {
        boolean isInside = row >= 0 && row < cells.length && column >= 0 && column < cells[0].length;
        return isInside ? cells[row][column] : 0;
    }
}
