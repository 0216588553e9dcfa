/** A failure that the user can act on. Its message is French and is shown as it is. */
export class DosError extends Error {}

const MESSAGES = {
  'not-found': 'Fichier introuvable',
  'bad-directory': 'Répertoire non valide',
  'bad-drive': 'Lecteur non valide, seul C: existe',
  'bad-name': 'Nom non valide',
  'too-long': 'Nom ou chemin trop long',
  exists: 'Ce nom existe déjà',
  'is-directory': "Ce nom est celui d'un répertoire",
  'not-empty': "Le répertoire n'est pas vide",
  'in-use': "Le répertoire est en cours d'utilisation",
  denied: 'Accès refusé',
  shipped: 'Accès refusé, ce fichier est fourni avec la machine',
  'too-big': 'Fichier trop gros (32 Mo au plus)',
  full: 'Espace disque insuffisant',
  unavailable: 'Le disque ne répond pas',
  damaged: 'Fichier endommagé, laissé tel quel',
  newer: 'Fichier écrit par une version plus récente de Bac2017, laissé tel quel',
} as const;

export type DiskErrorCode = keyof typeof MESSAGES;

export class DiskError extends DosError {
  readonly code: DiskErrorCode;

  constructor(code: DiskErrorCode, subject?: string) {
    super(subject === undefined ? MESSAGES[code] : `${MESSAGES[code]} - ${subject}`);
    this.code = code;
  }
}
