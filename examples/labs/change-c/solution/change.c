/* Makes change. */
#include <stdio.h>
#include <stdlib.h>

/* Asks until the user gives an amount of at least `least` cents. */
static long read_cents(const char *prompt, long least) {
    char line[100], extra;
    double dollars;
    for (;;) {
        printf("%s", prompt);
        if (!fgets(line, sizeof line, stdin)) exit(1);
        if (sscanf(line, "%lf %c", &dollars, &extra) != 1 || !(dollars >= 0 && dollars < 1e6)) {
            puts("That is not an amount.");
            continue;
        }
        long cents = (long)(dollars * 100 + 0.5);
        if (cents >= least) return cents;
        puts("That is too little.");
    }
}

int main(void) {
    const char *names[] = {"Dollars", "Quarters", "Dimes", "Nickels", "Pennies"};
    const int worth[] = {100, 25, 10, 5, 1};
    long price = read_cents("Price: ", 0);
    long due = read_cents("Paid: ", price) - price;
    printf("Change: %.2f\n", due / 100.0);
    for (int coin = 0; coin < 5; coin++) {
        printf("%s: %ld\n", names[coin], due / worth[coin]);
        due %= worth[coin];
    }
    return 0;
}
