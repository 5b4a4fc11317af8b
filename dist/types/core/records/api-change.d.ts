/** A change to what a published package offers its users. */
export interface ApiChange {
    /** The file that defines the name: the base's, if the name was removed. */
    readonly path: string;
    /** As a user of the package writes it, such as `shop.Cart.total`. */
    readonly name: string;
    readonly kind: 'added' | 'removed' | 'changed';
    /** For a changed name, a few words such as ``parameter `tax` is now required``. */
    readonly detail?: string;
    /** Whether code that worked with the base can fail with the head. */
    readonly isBreaking: boolean;
}
