/* A spreadsheet on the command line, whose engine is sheet.st. Each line of standard input is one of:
 *
 *     B2 text, 12.5 or =formula     sets a cell
 *     ? B2                          prints a cell's number
 *     show                          prints the sheet
 */
#include "sheet.h"
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMN_WIDTH = 12 };

static int line_number;
static int exit_status = EXIT_SUCCESS;

/* An export that fails answers zero, so only the last error tells. */
static bool succeeded(void) {
    const char *error = stc_last_error(sheet_state());
    if (error) {
        fprintf(stderr, "line %d: %s\n", line_number, error);
        exit_status = EXIT_FAILURE;
    }
    return !error;
}

static double with_tax(double price) { return price * 1.2; }

static void show_cell(stc_handle sheet, int column, int row) {
    char *text = sheet_text(sheet, column, row);
    printf("%*s", COLUMN_WIDTH, text ? text : "#error");
    free(text);
}

static void show(stc_handle sheet) {
    int columns = sheet_columns(sheet);
    int rows = sheet_rows(sheet);
    printf("    ");
    for (int column = 0; column < columns; column++) {
        printf("%*c", COLUMN_WIDTH, 'A' + column);
    }
    putchar('\n');
    for (int row = 1; row <= rows; row++) {
        printf("%4d", row);
        for (int column = 1; column <= columns; column++) {
            show_cell(sheet, column, row);
        }
        putchar('\n');
    }
}

static void query(stc_handle sheet, const char *cell) {
    double number = sheet_number(sheet, cell);
    if (succeeded()) {
        printf("%s is %g\n", cell, number);
    }
}

static void obey(stc_handle sheet, char *line) {
    line[strcspn(line, "\r\n")] = '\0';
    char *rest = line + strcspn(line, " ");
    if (*rest) {
        *rest++ = '\0';
    }
    if (strcmp(line, "show") == 0) {
        show(sheet);
    } else if (strcmp(line, "?") == 0) {
        query(sheet, rest);
    } else if (*line) {
        sheet_set(sheet, line, rest);
        succeeded();
    }
}

int main(void) {
    stc_handle sheet = sheet_new();
    if (!succeeded()) {
        return exit_status;
    }
    sheet_define(sheet, "sqrt", sqrt);
    sheet_define(sheet, "taxed", with_tax);

    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, stdin) >= 0) {
        line_number++;
        obey(sheet, line);
    }
    free(line);
    stc_release(sheet_state(), sheet);
    return exit_status;
}
