package planeteH_2.ia;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

import planeteH_2.Grille;
import planeteH_2.GrilleVerificateur;
import planeteH_2.Joueur;
import planeteH_2.Position;

/** Wins at once if it can, and else plays any empty cell. */
public class JoueurArtificiel implements Joueur {
    @Override
    public Position getProchainCoup(Grille grille, int milliseconds) {
        int player = 1 + (grille.getSize() - grille.nbLibre()) % 2;
        List<Position> empty = emptyCells(grille);
        for (Position cell : empty) {
            Grille after = grille.clone();
            after.set(cell, player);
            if (new GrilleVerificateur().determineGagnant(after) == player) {
                return cell;
            }
        }
        return empty.get(new Random().nextInt(empty.size()));
    }

    @Override
    public String getAuteurs() {
        return "Your names";
    }

    private static List<Position> emptyCells(Grille grille) {
        List<Position> cells = new ArrayList<>();
        byte[][] rows = grille.getData();
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length; column++) {
                if (rows[row][column] == 0) {
                    cells.add(new Position(row, column));
                }
            }
        }
        return cells;
    }
}
