// The viewer's page up to its data. It exists only in the built package.
declare const opening: string;
export default opening;
