import java.util.Locale;
import java.util.Scanner;

/** Makes change. */
public class Change {
    private static final String[] NAMES = {"dollars", "quarters", "dimes", "nickels", "pennies"};
    private static final int[] WORTH = {100, 25, 10, 5, 1};
    private static final Scanner KEYBOARD = new Scanner(System.in);

    /** Asks until the user gives an amount of at least {@code least} cents. */
    private static long readCents(String prompt, long least) {
        while (true) {
            System.out.print(prompt);
            try {
                long cents = Math.round(Double.parseDouble(KEYBOARD.nextLine()) * 100);
                if (cents >= least) {
                    return cents;
                }
                System.out.println("That is too little.");
            } catch (NumberFormatException error) {
                System.out.println("That is not a number.");
            }
        }
    }

    public static void main(String[] args) {
        long price = readCents("What is the price? ", 0);
        long due = readCents("How much was paid? ", price) - price;
        System.out.printf(Locale.ROOT, "Your change is $%.2f.%n", due / 100.0);
        for (int coin = 0; coin < NAMES.length; coin++) {
            System.out.println(due / WORTH[coin] + " " + NAMES[coin]);
            due %= WORTH[coin];
        }
    }
}
