import { createShooterServer } from './shooter-server';

const port = Number(process.env.PORT ?? 8080);
createShooterServer().listen(port, '127.0.0.1', () =>
  console.log(`Scores at http://127.0.0.1:${port}/scores`),
);
