/* What an altered copy of a solution calls. ../../language.h describes each function. */
extern int snakemaze_variant;
int snakemaze_tick(void);
void snakemaze_log(int site, const long long *fields, int count);
