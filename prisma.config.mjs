// Given a folder, Prisma reads every schema file below it.
export default { schema: 'prisma' };
